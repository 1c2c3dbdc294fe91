// Run site/compile.py under Pyodide, because only that Python can make the bytecode that the browser's will load.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/packages", `${process.argv[2]}/packages`);
pyodide.mountNodeFS("/compiled", `${process.argv[2]}/compiled`);
pyodide.pyimport("sys").path.append("/packages");
try {
  pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // Node's own report would quote a megabyte of Pyodide
  process.exitCode = 1;
}
