// Finds or gets a Rust toolchain that can build for WebAssembly.
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const TARGET = "wasm32-unknown-unknown";
export const root = fileURLToPath(new URL("..", import.meta.url));
export const targetFolder = process.env.CARGO_TARGET_DIR || join(root, "target");

const CONDA_RUST = "1.96.0";
const condaFolder = join(root, "target", "toolchain");

const ADVICE = `This needs Rust 1.95 or later with the ${TARGET} target. Do one of these, and build again:
  - install Rust from https://rustup.rs, and run: rustup target add ${TARGET}
  - install micromamba, with which the build gets a toolchain of its own from conda-forge`;

/**
 * Runs a program in the package's folder. Its output goes to standard error, as `npm pack` has its own.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @returns {Promise<boolean>}
 */
function succeeds(program, args, env = process.env) {
  const child = spawn(program, args, { cwd: root, env, stdio: ["ignore", 2, 2] });
  return new Promise((resolve) => {
    child.on("error", () => resolve(false)).on("close", (status) => resolve(status === 0));
  });
}

/** @type {(...command: Parameters<typeof succeeds>) => Promise<void>} */
export async function run(program, args, env) {
  if (!(await succeeds(program, args, env))) fail(`${[program, ...args].join(" ")} failed`);
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {NodeJS.ProcessEnv} env */
function hasTarget(env) {
  const args = ["--print", "target-libdir", "--target", TARGET];
  const { status, stdout } = spawnSync("rustc", args, { cwd: root, env, encoding: "utf8" });
  return status === 0 && existsSync(stdout.trim());
}

/** The environment in which `cargo` has the target. */
export async function toolchain() {
  const conda = { ...process.env, PATH: join(condaFolder, "bin") + delimiter + process.env.PATH };
  const found = [process.env, conda].find(hasTarget);
  if (found) return found;

  console.error(`Getting Rust's ${TARGET} target, through rustup or else micromamba.`);
  if ((await succeeds("rustup", ["target", "add", TARGET])) && hasTarget(process.env))
    return process.env;
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${TARGET}=${CONDA_RUST}`];
  const options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"];
  const create = ["create", ...options, "--prefix", condaFolder, ...packages];
  return (await succeeds("micromamba", create)) && hasTarget(conda) ? conda : fail(ADVICE);
}
