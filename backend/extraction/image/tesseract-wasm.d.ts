// The package's "exports" leave out its own declarations.
declare module 'tesseract-wasm' {
  export interface OCREngine {
    loadModel(model: Uint8Array): void;
    loadImage(image: { data: Uint8ClampedArray; width: number; height: number }): void;
    setVariable(name: string, value: string): void;
    getHOCR(onProgress: (percent: number) => void): string;
    clearImage(): void;
  }
  export function createOCREngine(options: { wasmBinary: Uint8Array }): Promise<OCREngine>;
}
