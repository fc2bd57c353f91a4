import { messageOf } from "./errors.ts";

/** Follows work over many files, where one that cannot be read is named and the rest go on. */
export interface FileObserver {
  progress: (status: string) => void;
  /** The result of `read`, or undefined once its error is in `problems`. */
  attempt: <T>(read: () => T) => T | undefined;
  problems: Set<string>;
}

export function observe(progress: (status: string) => void = () => {}): FileObserver {
  const problems = new Set<string>();
  const attempt = <T>(read: () => T): T | undefined => {
    try {
      return read();
    } catch (error) {
      problems.add(messageOf(error));
      return undefined;
    }
  };
  return { progress, attempt, problems };
}
