import { MoveGrade } from '$generated/views';

const colors = {
  [MoveGrade.Sound]: undefined,
  [MoveGrade.Inaccuracy]: 'var(--blue)',
  [MoveGrade.Mistake]: 'var(--amber)',
  [MoveGrade.Blunder]: 'var(--rose)',
  [MoveGrade.Right]: 'var(--green)',
  [MoveGrade.Book]: 'var(--violet)',
};

/** Undefined for a sound move, which leaves a style as it is. */
export function gradeColor(grade: MoveGrade): string | undefined {
  return colors[grade];
}
