/** In cells from the top left one. */
export interface Place {
  x: number;
  y: number;
}

export function placeOf(cell: number, size: number): Place {
  return { x: cell % size, y: Math.floor(cell / size) };
}
