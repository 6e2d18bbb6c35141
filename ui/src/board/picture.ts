import { flushSync, mount, unmount } from 'svelte';
import type { BoardView } from '../generated/types';
import BoardArt from './BoardArt.svelte';
import Coordinates from './Coordinates.svelte';
import { geometryOf } from './geometry';

const WIDTH_PX = 1200;

function drawing(view: BoardView, width: number, height: number): string {
  const target = document.createElement('div');
  const edge = { geometry: geometryOf(view), rules: view.variant.rules };
  const layers = [
    mount(BoardArt, { target, props: { view } }),
    mount(Coordinates, { target, props: edge }),
  ];
  flushSync();
  const inside = [...target.children].map((layer) => new XMLSerializer().serializeToString(layer));
  layers.forEach((layer) => void unmount(layer));
  const size = `width="${width}" height="${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${inside.join('')}</svg>`;
}

/** The board as the bytes of a PNG file. */
export async function pictureOf(view: BoardView): Promise<number[]> {
  const { width, height, lane } = geometryOf(view);
  const scale = WIDTH_PX / width;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(drawing(view, WIDTH_PX, height * scale))}`;
  await image.decode();
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [WIDTH_PX, (height - lane) * scale];
  canvas.getContext('2d')?.drawImage(image, 0, -lane * scale);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return png ? [...new Uint8Array(await png.arrayBuffer())] : [];
}
