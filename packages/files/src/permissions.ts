import { stat } from "node:fs/promises";
import { dirname, relative } from "node:path";
import { listFiles } from "./list.js";

/** Who may read a file: its permission bits, and the group that they speak of. */
export interface Access {
  mode: number;
  gid?: number;
}

/** The widest access that shows none of these files to anyone new. Folders count too, from each `root` down. */
export async function accessOf(paths: readonly string[], root?: string): Promise<Access> {
  const access: Access = { mode: 0o666 };
  for (const path of paths) {
    for (const file of await listFiles(path).catch((): string[] => [])) {
      for (let at = file; !relative(root ?? path, at).startsWith(".."); at = dirname(at)) {
        const entry = await stat(at).catch((): undefined => undefined);
        if (!entry) break;
        const reach = entry.isDirectory() ? (entry.mode & 0o011) * 6 : entry.mode;
        access.gid ??= entry.gid;
        access.mode &= 0o600 | reach;
        if (entry.gid !== access.gid && !(reach & 0o004)) access.mode &= 0o600;
        if (relative(root ?? path, at) === "") break;
      }
    }
  }
  return access;
}
