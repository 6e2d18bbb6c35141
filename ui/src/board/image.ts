/** SVG drawings, one over the other, as an image of this size in pixels. */
export async function imageOf(
  layers: readonly Element[],
  width: number,
  height: number,
): Promise<HTMLImageElement> {
  const inside = layers.map((layer) => new XMLSerializer().serializeToString(layer)).join('');
  const size = `width="${width}" height="${height}"`;
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${inside}</svg>`;
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
  await image.decode();
  return image;
}

/** What is on `canvas`, as the bytes of a PNG file. */
export async function pngOf(canvas: HTMLCanvasElement): Promise<number[]> {
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return png ? [...new Uint8Array(await png.arrayBuffer())] : [];
}
