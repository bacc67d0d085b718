import { MedpunctError } from "@medpunct/tagger";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "No such file or folder. Check the path.",
  ENOTDIR: "A part of the path is a file, not a folder. Check the path.",
  EEXIST: "A file stands where a folder is needed. Choose another path.",
  EISDIR: "This is a folder. Give a file.",
  EACCES: "Permission denied. Check its owner and mode.",
  EPERM: "Permission denied. Check its owner and mode.",
  EROFS: "The disk is read-only. Choose another folder.",
  ENOSPC: "The disk is full. Free some space.",
  EDQUOT: "The disk quota is used up. Free some space.",
  EFBIG: "The file has reached the largest size allowed. Choose another disk.",
  ENAMETOOLONG: "The name is too long. Shorten it.",
  ELOOP: "Its links form a loop. Check the path.",
};

/** A file-system error as one that names the file, the cause and a remedy. Undefined for any other error. */
export function fileError(error: Error, path: string): MedpunctError | undefined {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === "ENOENT" && path.includes("\ufffd"))
    return new MedpunctError("FILE", `${path}: Its name is not valid UTF-8. Rename it.`);
  if (!code || !syscall || code === "EPIPE") return undefined;
  return new MedpunctError("FILE", `${path}: ${CAUSES[code] ?? `Cannot ${syscall} it (${code}). Check the path.`}`);
}

/** Runs `action`, and puts the path and a remedy into any file-system error or input error that it throws. */
export async function withPath<T>(path: string, action: () => T | Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof MedpunctError) {
      throw error.code === "FILE" ? error : new MedpunctError(error.code, `${path}: ${error.message}`, error.position);
    }
    throw fileError(error as Error, path) ?? error;
  }
}
