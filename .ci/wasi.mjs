// @ts-check
// Runs a WebAssembly program that was built for WASI, with the current folder as its only one.
import { readFileSync } from "node:fs";
import { WASI } from "node:wasi";

const system = new WASI({ version: "preview1", args: ["program"], preopens: { "/": "." }, returnOnExit: true });
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { wasi_snapshot_preview1: system.wasiImport });
process.exitCode = system.start(instance);
