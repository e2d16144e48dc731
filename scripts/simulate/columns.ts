/** Rows of cells as lines of text, with the columns lined up. */
export function columns(rows: string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join("   ")
      .trimEnd(),
  );
}
