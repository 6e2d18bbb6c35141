import { flushSync, mount, unmount } from 'svelte';
import type { BoardView } from '../generated/types';
import BoardArt from './BoardArt.svelte';
import Coordinates from './Coordinates.svelte';
import { geometryOf } from './geometry';
import { imageOf, pngOf } from './image';

const WIDTH_PX = 1200;

function drawing(view: BoardView, width: number, height: number): Promise<HTMLImageElement> {
  const target = document.createElement('div');
  const edge = { geometry: geometryOf(view), rules: view.variant.rules };
  const layers = [
    mount(BoardArt, { target, props: { view } }),
    mount(Coordinates, { target, props: edge }),
  ];
  flushSync();
  const image = imageOf([...target.children], width, height);
  layers.forEach((layer) => void unmount(layer));
  return image;
}

/** The board as the bytes of a PNG file. */
export async function pictureOf(view: BoardView): Promise<number[]> {
  const { width, height, lane } = geometryOf(view);
  const scale = WIDTH_PX / width;
  const image = await drawing(view, WIDTH_PX, height * scale);
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [WIDTH_PX, (height - lane) * scale];
  canvas.getContext('2d')?.drawImage(image, 0, -lane * scale);
  return pngOf(canvas);
}
