// Deno signs an arm64 Mac executable wherever it compiles one, but an Intel one only on a Mac.
import { mustRun } from "./process.ts";
import { fromCondaForge } from "./programs.ts";

const HEADER_BYTES = 32;
const [COMMAND_COUNT, COMMAND_BYTES] = [16, 20];
const CODE_SIGNATURE = 0x1d;

/** Gives an Intel Mac executable an ad hoc signature, with the tools that conda-forge signs its own cross builds with. */
export async function signIntelMac(executable: string): Promise<void> {
  if (Deno.build.os === "darwin") return;
  const codesign = await fromCondaForge("sigtool", "0.1.3", "codesign");
  const allocate = await fromCondaForge("cctools_osx-64", "1030.6.3", "x86_64-apple-darwin13.4.0-codesign_allocate");
  Deno.writeFileSync(executable, withoutSignature(Deno.readFileSync(executable)));
  await mustRun(codesign, ["-f", "-s", "-", "-i", "kasidit", executable], { CODESIGN_ALLOCATE: allocate });
}

/** Deno appends the program after its runtime's signature, which is then wrong, and which no signer will replace. */
export function withoutSignature(machO: Uint8Array): Uint8Array {
  const view = new DataView(machO.buffer, machO.byteOffset);
  const word = (offset: number): number => view.getUint32(offset, true);
  const end = HEADER_BYTES + word(COMMAND_BYTES);
  for (let offset = HEADER_BYTES; offset < end; offset += word(offset + 4)) {
    if (word(offset) !== CODE_SIGNATURE) continue;
    const size = word(offset + 4);
    view.setUint32(COMMAND_COUNT, word(COMMAND_COUNT) - 1, true);
    view.setUint32(COMMAND_BYTES, word(COMMAND_BYTES) - size, true);
    return machO.copyWithin(offset, offset + size, end).fill(0, end - size, end);
  }
  return machO;
}
