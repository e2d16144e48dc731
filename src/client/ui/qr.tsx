import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { encode } from "uqr";

/** Dark on light with a clear margin, whatever is around it: scanners need both. */
export function Qr({ text, label, caption }: { text: string; label: string; caption?: string }): JSX.Element {
  const { data, size } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  // It appears on request, often below the edge of the screen.
  const code = useRef<SVGSVGElement>(null);
  useEffect(() => void code.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <>
      <svg
        ref={code}
        class="qr"
        role="img"
        aria-label={label}
        viewBox={`0 0 ${size} ${size}`}
        shape-rendering="crispEdges"
      >
        <rect width={size} height={size} fill="#fffaf0" />
        <path d={squares.join("")} fill="#17110d" />
      </svg>
      {caption && <p class="hint qr-caption">{caption}</p>}
    </>
  );
}
