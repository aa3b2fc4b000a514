// @ts-check
// Loads the game behind a progress bar and starts it. All else is done by the game itself.
"use strict";

const texts = {
  en: {
    loading: "Loading…",
    starting: "Starting…",
    failed: "The game could not be loaded.",
    local: "A browser will not load the game from a file. Put this folder on a web host, or run: allhands web",
    old: "This browser is too old for the game, or has WebGL 2 or WebAssembly turned off.",
    ended: "The game has ended.",
    again: "Start again",
  },
  de: {
    loading: "Wird geladen…",
    starting: "Wird gestartet…",
    failed: "Das Spiel ließ sich nicht laden.",
    local: "Aus einer Datei lädt ein Browser das Spiel nicht. Lege den Ordner auf einen Webserver oder starte: allhands web",
    old: "Dieser Browser ist zu alt für das Spiel, oder WebGL 2 oder WebAssembly ist abgeschaltet.",
    ended: "Das Spiel ist beendet.",
    again: "Neu starten",
  },
};
const language = navigator.language.startsWith("de") ? "de" : "en";
const say = texts[language];

/**
 * What wasm_exec.js defines.
 * @typedef {{argv: string[], importObject: WebAssembly.Imports, run(i: WebAssembly.Instance): Promise<void>}} Runtime
 * @type {{Go: new () => Runtime, fs: {writeSync(file: number, bytes: Uint8Array): number}}}
 */
const golang = /** @type {never} */ (globalThis);
const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const statusLine = /** @type {HTMLElement} */ (document.getElementById("status"));
const againButton = /** @type {HTMLButtonElement} */ (document.getElementById("again"));

/** @param {string} why */
function halt(why) {
  document.body.classList.remove("playing");
  statusLine.textContent = why;
  bar.hidden = true;
  againButton.hidden = false;
}

/** @returns {Promise<ArrayBuffer>} the game's WebAssembly */
async function download() {
  const response = await fetch("allhands.wasm.gz", { cache: "no-cache" });
  if (!response.ok || !response.body) {
    throw new Error(`${response.url}: ${response.status}`);
  }
  bar.max = Number(response.headers.get("Content-Length")) || 8e6;
  bar.value = 0;
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, out) {
      bar.value += chunk.length;
      out.enqueue(chunk);
    },
  }));
  const file = await new Response(counted).blob();
  statusLine.textContent = say.starting;
  // Some hosts declare the file's encoding, and the browser has then unpacked it already.
  const packed = await file.slice(1, 4).text() !== "asm";
  return new Response(packed ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file).arrayBuffer();
}

async function play() {
  const go = new golang.Go();
  go.argv = location.hash.startsWith("#race=") ? ["allhands", location.href] : ["allhands"];
  let printed = "";
  const print = golang.fs.writeSync;
  golang.fs.writeSync = (file, bytes) => {
    printed = (printed + new TextDecoder().decode(bytes)).slice(0, 500);
    return print.call(golang.fs, file, bytes);
  };
  const { instance } = await WebAssembly.instantiate(await download(), go.importObject);
  await go.run(instance);
  halt(`${say.ended}\n${printed}`);
}

document.documentElement.lang = language;
statusLine.textContent = say.loading;
againButton.textContent = say.again;
againButton.addEventListener("click", () => location.reload());
// Another invitation may be pasted into the same tab, and the game has closed before a page comes back from history.
addEventListener("hashchange", () => location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());

if (location.protocol === "file:") {
  halt(say.local);
} else if (!("WebAssembly" in globalThis && "DecompressionStream" in globalThis)
  || !document.createElement("canvas").getContext("webgl2")) {
  halt(say.old);
} else {
  play().catch((error) => halt(`${say.failed}\n${error}`));
}
