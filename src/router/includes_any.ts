/** Whether a text or a list holds any of `wanted`. A callback at each use would cost a cold process its compilation. */
export function includesAny(within: string | readonly string[], wanted: readonly string[]): boolean {
  for (let index = 0; index < wanted.length; index++) if (within.includes(wanted[index]!)) return true;
  return false;
}
