// Draws a game's result as a picture for a group chat.
import { encode } from "uqr";

export interface Poster {
  game: string;
  headline: string;
  /** The headline's colour. */
  glow: string;
  /** The id of an emblem in the sprite. */
  emblem: string;
  lists: { title: string; names: string }[];
  /** A line for each award. */
  awards: string[];
  invitation: string;
  /** As it is printed, and as the QR code holds it. */
  link: { shown: string; full: string };
}

const WIDTH = 1080;
const MARGIN = 80;
const EMBLEM_SIZE = 220;
const QR_SIZE = 220;
const INK = "#17110d";
const PAPER = "#f3e8d0";
const MUTED = "#c2b094";
const CANDLE = "#f0bd5e";

type Pen = CanvasRenderingContext2D;

interface Paragraph {
  text: string;
  font: "--display" | "--body";
  size: number;
  colour: string;
  /** The space above it. */
  gap: number;
}

const fontOf = ({ font, size }: Pick<Paragraph, "font" | "size">): string =>
  `${size}px ${getComputedStyle(document.documentElement).getPropertyValue(font)}`;

/** Breaks at ordinary spaces only, so that a name joined by no-break spaces stays whole. */
function linesOf(pen: Pen, paragraph: Paragraph): string[] {
  pen.font = fontOf(paragraph);
  const lines: string[] = [];
  for (const word of paragraph.text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= WIDTH - 2 * MARGIN) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Returns the height at which the text ends. */
function write(pen: Pen, paragraphs: Paragraph[], top: number): number {
  let y = top;
  pen.textAlign = "center";
  for (const paragraph of paragraphs) {
    y += paragraph.gap;
    pen.fillStyle = paragraph.colour;
    for (const line of linesOf(pen, paragraph)) {
      y += paragraph.size * 1.4;
      pen.fillText(line, WIDTH / 2, y - paragraph.size * 0.35, WIDTH - 2 * MARGIN);
    }
  }
  return y;
}

/** The picture does without it if the sprite cannot be fetched. */
async function emblemPaths(id: string): Promise<{ paths: Path2D[]; size: number }> {
  const sprite = await fetch(SPRITE_URL).then(
    (response) => response.text(),
    () => "",
  );
  const symbol = new DOMParser().parseFromString(sprite, "image/svg+xml").getElementById(id);
  const paths = [...(symbol?.querySelectorAll("path") ?? [])].map((path) => new Path2D(path.getAttribute("d") ?? ""));
  return { paths, size: Number(symbol?.getAttribute("viewBox")?.split(" ")[2] ?? 1) };
}

function drawGround(pen: Pen, glow: string): void {
  const { height } = pen.canvas;
  const light = pen.createRadialGradient(WIDTH / 2, 220, 0, WIDTH / 2, 220, 520);
  light.addColorStop(0, `${glow}55`);
  light.addColorStop(1, `${glow}00`);
  for (const fill of [INK, light]) {
    pen.fillStyle = fill;
    pen.fillRect(0, 0, WIDTH, height);
  }
  pen.strokeStyle = "#5f4a34";
  pen.lineWidth = 3;
  for (const inset of [24, 34]) pen.strokeRect(inset, inset, WIDTH - 2 * inset, height - 2 * inset);
}

function drawQr(pen: Pen, text: string, top: number): void {
  const { data, size } = encode(text, { ecc: "M", border: 3 });
  // Whole pixels, or scanners see seams between the squares.
  const square = Math.floor(QR_SIZE / size);
  const left = Math.round((WIDTH - square * size) / 2);
  data.forEach((row, y) => {
    row.forEach((isDark, x) => {
      pen.fillStyle = isDark ? INK : "#fffaf0";
      pen.fillRect(left + x * square, Math.round(top) + y * square, square, square);
    });
  });
}

/** A PNG, as tall as its names need. */
export async function drawPoster(poster: Poster): Promise<Blob | null> {
  const { glow } = poster;
  const body: Paragraph[] = [
    { text: poster.game, font: "--display", size: 44, colour: MUTED, gap: 10 },
    { text: poster.headline, font: "--display", size: 108, colour: glow, gap: 0 },
    ...poster.lists.flatMap(({ title, names }): Paragraph[] => [
      { text: title, font: "--body", size: 32, colour: CANDLE, gap: 28 },
      { text: names, font: "--body", size: 50, colour: PAPER, gap: 0 },
    ]),
    ...poster.awards.map(
      (text, place): Paragraph => ({ text, font: "--body", size: 32, colour: MUTED, gap: place === 0 ? 32 : 0 }),
    ),
  ];
  const foot: Paragraph[] = [
    { text: poster.invitation, font: "--body", size: 32, colour: CANDLE, gap: 0 },
    { text: poster.link.shown, font: "--body", size: 30, colour: PAPER, gap: 0 },
  ];
  const [emblem] = await Promise.all([
    emblemPaths(poster.emblem),
    // A canvas does not wait for a font. One that fails to load leaves the system's.
    Promise.allSettled([...body, ...foot].map((paragraph) => document.fonts.load(fontOf(paragraph), paragraph.text))),
  ]);
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) return null;

  // The text is written once to measure it. Sizing the canvas then wipes it.
  const qrTop = write(pen, body, MARGIN + EMBLEM_SIZE) + 44;
  Object.assign(canvas, { width: WIDTH, height: write(pen, foot, qrTop + QR_SIZE) + MARGIN });
  drawGround(pen, glow);
  write(pen, body, MARGIN + EMBLEM_SIZE);
  drawQr(pen, poster.link.full, qrTop);
  write(pen, foot, qrTop + QR_SIZE);
  pen.translate((WIDTH - EMBLEM_SIZE) / 2, MARGIN);
  pen.scale(EMBLEM_SIZE / emblem.size, EMBLEM_SIZE / emblem.size);
  pen.fillStyle = glow;
  for (const path of emblem.paths) pen.fill(path);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}
