wasm_bindgen({ module_or_path: document.documentElement.getAttribute("data-build") + "/app_bg.wasm" });
