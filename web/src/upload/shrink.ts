/** Encodes a picture afresh at the size that a table shows, as `pondside.cardsets.imaging` does on a server. */

const SCREEN_SIDE = 400;
const MAX_PIXELS = 25_000_000;
const QUALITY = 0.85;

/** Loading reads only the picture's size. It is decoded when it is drawn. */
function loaded(url: string): Promise<HTMLImageElement | null> {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    image.src = url;
  });
}

function encoded(image: HTMLImageElement): Promise<Blob | null> {
  const scale = Math.min(SCREEN_SIDE / Math.max(image.naturalWidth, image.naturalHeight), 1);
  const canvas = document.createElement("canvas");
  const width = (canvas.width = Math.max(Math.round(image.naturalWidth * scale), 1));
  const height = (canvas.height = Math.max(Math.round(image.naturalHeight * scale), 1));
  const context = canvas.getContext("2d")!;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  const opaque = context.getImageData(0, 0, width, height).data.every((value, at) => at % 4 < 3 || value === 255);
  // Safari can't write WebP, and gives PNG in its place.
  return new Promise((resolve) => canvas.toBlob(resolve, opaque ? "image/jpeg" : "image/webp", QUALITY));
}

/** Null for a damaged picture, or one with too many pixels. */
export async function shrunk(picture: Blob): Promise<Blob | null> {
  const url = URL.createObjectURL(picture);
  try {
    const image = await loaded(url);
    return image && image.naturalWidth * image.naturalHeight <= MAX_PIXELS ? await encoded(image) : null;
  } finally {
    URL.revokeObjectURL(url);
  }
}
