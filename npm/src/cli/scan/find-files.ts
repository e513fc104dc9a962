import { type Dirent, readdir, realpathSync, statSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { globby, type Options } from "globby";
import { Failure, fileFailure } from "../failure.js";

export interface FoundFile {
  readonly name: string;
  /** Whether the user named it, rather than a folder that holds it. */
  readonly isNamed: boolean;
}

type OnFailure = (name: string, failure: Failure) => void;

const CANDIDATES = "**/*.{py,pyi,pyw,log,json,jsonl}";
// Other people's code, which is not always in .gitignore.
const NEVER_SEARCHED = [".git", ".hg", ".nox", ".tox", ".venv", "node_modules", "site-packages", "venv"];

/** An exclusion holds at any depth, and may also be written from the current folder. */
function ignorePatterns(folder: string, excluded: readonly string[]): string[] {
  const fromHere = excluded.map((glob) => relative(folder, glob).replaceAll(sep, "/") || "**");
  const anywhere = [...NEVER_SEARCHED, ...excluded].map((glob) => `**/${glob.replace(/\/+$/, "")}`);
  return [...fromHere.filter((glob) => !glob.startsWith("../")), ...anywhere].flatMap((glob) => [glob, `${glob}/**`]);
}

async function filesIn(folder: string, excluded: readonly string[], onFailure: OnFailure): Promise<string[]> {
  // On a folder that cannot be listed, globby would either give up or say nothing.
  const unlisted = new Map<string, Error>();
  const list = (path: string, options: { withFileTypes: true }, done: (error: null, entries: Dirent[]) => void) =>
    readdir(path, options, (error, entries) => {
      if (error) unlisted.set(join(folder, relative(folder, path)), error);
      done(null, entries ?? []);
    });
  const paths = await globby(CANDIDATES, {
    cwd: folder,
    dot: true,
    gitignore: true,
    followSymbolicLinks: false,
    expandDirectories: false,
    ignore: ignorePatterns(folder, excluded),
    fs: { readdir: list } as unknown as NonNullable<Options["fs"]>,
  });
  for (const [name, error] of unlisted) onFailure(name, fileFailure("read", name, error));
  return paths.sort().map((path) => join(folder, path));
}

/** The files to scan, each once. A file that is named is taken even if it is ignored. */
export async function findFiles(
  paths: readonly string[],
  excluded: readonly string[],
  onFailure: OnFailure,
): Promise<FoundFile[]> {
  const files = new Map<string, FoundFile>();
  for (const path of paths) {
    try {
      const stats = statSync(path);
      const real = realpathSync(path);
      if (stats.isFile()) files.set(real, { name: path, isNamed: true });
      else if (!stats.isDirectory()) throw new Failure(`cannot scan ${path}: it is neither a file nor a folder`);
      for (const name of stats.isDirectory() ? await filesIn(path, excluded, onFailure) : []) {
        const key = join(real, relative(path, name));
        if (!files.has(key)) files.set(key, { name, isNamed: false });
      }
    } catch (error) {
      onFailure(path, fileFailure("read", path, error));
    }
  }
  return [...files.values()];
}
