// Node has no FileReader. This one reads only UTF-8; the browser tests cover UTF-16.
globalThis.FileReader = class {
  readAsText(blob) {
    blob.text().then(
      (text) => Object.assign(this, { result: text }).onload(),
      () => this.onerror(),
    );
  }
};
