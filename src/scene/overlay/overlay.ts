import type { Stage } from "../../play/stage";
import type { LiveTable } from "../live-table";

/** The flat canvas over the 3D picture, for text and whatever keeps one size on screen. */
export class Overlay {
  canvas: HTMLCanvasElement | null = null;

  async prepare(_stage: Stage): Promise<void> {}

  paint(_table: LiveTable, _pixelRatio: number): void {}

  photograph(_table: LiveTable, picture: HTMLCanvasElement): Promise<Blob> {
    return new Promise((resolve, reject) =>
      picture.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The picture could not be made")))),
    );
  }
}
