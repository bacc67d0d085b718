import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("..", import.meta.url));
export const COMMAND: string = join(ROOT, "apps", "cli", "bin", "medpunct.js");

export interface PackageJson {
  name: string;
  files: string[];
  scripts: Record<string, string>;
  exports: Record<string, string | { default: string }>;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export const readPackageJson = (folder: string): PackageJson =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The folders of the packages that are published. */
export const PUBLISHED: string[] = ["packages", "apps"]
  .flatMap((group: string): string[] =>
    readdirSync(join(ROOT, group)).map((name: string): string => join(ROOT, group, name)),
  )
  .filter((folder: string): boolean => existsSync(join(folder, "package.json")));

export const findChromium = (): string | undefined =>
  [process.env.CHROMIUM, "/usr/bin/chromium", "/usr/bin/chromium-browser", "/usr/bin/google-chrome"].find(
    (path) => path && existsSync(path),
  );
