/** 64 bits, changed in place. Not for security. */
export type Hash = Int32Array;

export function newHash(): Hash {
  return new Int32Array(2);
}

export function mix(hash: Hash, text: string, start = 0, end = text.length): Hash {
  let first = hash[0]!;
  let second = hash[1]!;
  for (let index = start; index < end; index++) {
    first = Math.imul(first ^ text.charCodeAt(index), 0x85ebca6b);
    second = Math.imul(second ^ first ^ (first >>> 15), 0xc2b2ae35);
    first = (first + (second >>> 13) + 1) | 0;
  }
  hash[0] = first;
  hash[1] = second;
  return hash;
}

/** A sum does not depend on the order of its parts. */
export function add(sum: Hash, hash: Hash): void {
  sum[0] = sum[0]! + hash[0]!;
  sum[1] = sum[1]! + hash[1]!;
}

export function hex(hash: Hash): string {
  return (hash[0]! >>> 0).toString(16).padStart(8, "0") + (hash[1]! >>> 0).toString(16).padStart(8, "0");
}
