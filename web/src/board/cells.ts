/** Cells by their places in reading order, from 0, and digits as the pictures spell them. */

const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";

export function cellName(cell: number, size: number): string {
  return cellOf({ row: Math.floor(cell / size) + 1, col: (cell % size) + 1 });
}

export function cellOf({ row, col }: { row: number; col: number }): string {
  return `r${row}c${col}`;
}

export function cellNamed(name: string, size: number): number {
  const [row = 1, col = 1] = name.slice(1).split("c").map(Number);
  return (row - 1) * size + col - 1;
}

export function symbolOf(digit: number): string {
  return SYMBOLS.charAt(digit - 1);
}

export function digitOf(symbol: string): number | undefined {
  const index = symbol.length === 1 ? SYMBOLS.indexOf(symbol.toUpperCase()) : -1;
  return index < 0 ? undefined : index + 1;
}

/** From 0 up to, but without, `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
