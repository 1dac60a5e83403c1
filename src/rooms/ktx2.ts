// KTX2 textures, through Binomial's transcoder. Babylon's own decoder comes from its site, and runs in workers.
import type { IInternalTextureLoader } from '@babylonjs/core/Materials/Textures/Loaders/internalTextureLoader.js';
import {
  AbstractEngine,
  Constants,
  type EngineCapabilities,
  type InternalTexture,
  type ThinEngine,
  Tools,
} from '@babylonjs/core/pure.js';
import scriptUrl from 'three/examples/jsm/libs/basis/basis_transcoder.js?url';
import wasmUrl from 'three/examples/jsm/libs/basis/basis_transcoder.wasm?url';
import { times } from '../play/lists.ts';
import { download } from '../stage/gltf.ts';

interface Ktx2File {
  isValid(): boolean;
  isETC1S(): boolean;
  getWidth(): number;
  getHeight(): number;
  getLevels(): number;
  getHasAlpha(): boolean;
  startTranscoding(): boolean;
  getImageTranscodedSizeInBytes(level: number, layer: 0, face: 0, format: number): number;
  transcodeImage(into: Uint8Array, level: number, layer: 0, face: 0, format: number, flags: 0, r: -1, g: -1): boolean;
  close(): void;
  delete(): void;
}

interface Transcoder {
  initializeBasis(): void;
  readonly KTX2File: new (bytes: Uint8Array) => Ktx2File;
}

/** The transcoder's script defines it. */
declare const BASIS: (options: { wasmBinary: Uint8Array }) => Promise<Transcoder>;

/** The transcoder's number for a format, and WebGL's if it is compressed. */
type Format = readonly [transcoded: number, compressed?: number];

const RGBA: Format = [13];

/** The best that the device has. ETC1S is a part of ETC, so it loses nothing there, and is half the size. */
function formatFor(file: Ktx2File, { astc, bptc, etc2, s3tc }: EngineCapabilities): Format {
  // Compressed textures are made of blocks of four by four.
  if (file.getWidth() % 4 || file.getHeight() % 4) return RGBA;
  const hasAlpha = file.getHasAlpha();
  const etc: Format = hasAlpha
    ? [1, Constants.TEXTUREFORMAT_COMPRESSED_RGBA8_ETC2_EAC]
    : [0, Constants.TEXTUREFORMAT_COMPRESSED_RGB8_ETC2];
  // A desktop that has BC7 may only emulate the others.
  if (bptc) return [7, Constants.TEXTUREFORMAT_COMPRESSED_RGBA_BPTC_UNORM];
  if (etc2 && (file.isETC1S() || !astc)) return etc;
  if (astc) return [10, Constants.TEXTUREFORMAT_COMPRESSED_RGBA_ASTC_4x4];
  return s3tc && file.isETC1S() ? [3, Constants.TEXTUREFORMAT_COMPRESSED_RGBA_S3TC_DXT5] : RGBA;
}

function transcode(file: Ktx2File, level: number, [format]: Format): Uint8Array {
  const bytes = new Uint8Array(file.getImageTranscodedSizeInBytes(level, 0, 0, format));
  if (!file.transcodeImage(bytes, level, 0, 0, format, 0, -1, -1)) throw new Error('A KTX2 texture is damaged.');
  return bytes;
}

function load(file: Ktx2File, texture: InternalTexture, give: Parameters<IInternalTextureLoader['loadData']>[2]): void {
  if (!file.isValid() || !file.startTranscoding()) throw new Error('A KTX2 texture cannot be read.');
  const engine = texture.getEngine() as ThinEngine;
  const [width, height, format] = [file.getWidth(), file.getHeight(), formatFor(file, engine.getCaps())];
  const [, compressed] = format;
  // The engine can make mipmaps only for a plain texture, and a compressed one must have all of them or none.
  if (compressed) texture.generateMipMaps &&= file.getLevels() > Math.log2(Math.max(width, height));
  const count = compressed && texture.generateMipMaps ? file.getLevels() : 1;
  const levels = times(count, (level) => transcode(file, level, format));
  give(width, height, texture.generateMipMaps, !!compressed, () => {
    texture.format = compressed ?? Constants.TEXTUREFORMAT_RGBA;
    for (const [level, bytes] of levels.entries()) {
      const [across, down] = [Math.max(1, width >> level), Math.max(1, height >> level)];
      if (compressed) engine._uploadCompressedDataToTextureDirectly(texture, compressed, across, down, bytes, 0, level);
      else engine._uploadDataToTextureDirectly(texture, bytes, 0, 0, undefined, true);
    }
  });
}

let isLoaded = false;

/** Downloads the transcoder, and has the engine read KTX2 with it. */
export async function loadKtx2Transcoder(): Promise<void> {
  if (isLoaded) return;
  const [wasmBinary] = await Promise.all([download(wasmUrl), Tools.LoadScriptAsync(scriptUrl)]);
  const transcoder = await BASIS({ wasmBinary });
  transcoder.initializeBasis();
  const loader: IInternalTextureLoader = {
    supportCascades: false,
    loadCubeData(): void {
      throw new Error('A glTF file has no cube textures.');
    },
    loadData(data, texture, give): void {
      const file = new transcoder.KTX2File(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
      try {
        load(file, texture, give);
      } finally {
        file.close();
        file.delete();
      }
    },
  };
  // Babylon's own list has loaders that would fetch decoders from its site.
  AbstractEngine.GetCompatibleTextureLoader = (extension, mimeType) =>
    mimeType === 'image/ktx2' || extension === '.ktx2' ? Promise.resolve(loader) : null;
  isLoaded = true;
}
