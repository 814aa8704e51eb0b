/** Defined by app.js, which wasm-bindgen writes. */
declare function wasm_bindgen(options: { module_or_path: Response }): Promise<unknown>;
