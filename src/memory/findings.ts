import type { HostName } from "../host/hosts.ts";
import { type JsonObject, stringOf, timestamp } from "../store/json.ts";
import { appendRecord, readEntries } from "../store/jsonl.ts";
import { withLock } from "../store/lock.ts";
import { centerFile } from "./paths.ts";

/** That the verifier found something, and of what type. The claim itself is never stored. */
export interface FindingRecord {
  ts: string;
  type: string;
}

export async function saveFindings(center: string, types: string[], now: number, host: HostName): Promise<void> {
  if (!types.length) return;
  await withLock(center, "finding", () => {
    for (const type of types) appendRecord(centerFile(center, "findings"), { ts: timestamp(now), type, host });
  });
}

export function readFindings(center: string): FindingRecord[] {
  return [...readEntries(centerFile(center, "findings"))].flatMap(({ record }) => findingOf(record) ?? []);
}

export function findingOf(record: JsonObject | undefined): FindingRecord | undefined {
  const type = stringOf(record?.type);
  return type ? { ts: stringOf(record?.ts) ?? "", type } : undefined;
}
