// What the run's events look like. Each passing thing lasts until its animation ends.

import { tokens } from '$generated/tokens';
import { CellLook, type WordEffect } from '$generated/views';

import { type Place, placeOf } from '../board/places';

export interface BurstLook {
  kind: 'burst';
  at: Place;
  core?: string;
  coreCells?: number;
  bit?: string;
  bits?: number;
  /** In cells. */
  reach?: number;
}

export interface MissileLook {
  kind: 'missile';
  picture: string;
  from: Place;
  to: Place;
  duration: number;
  cells?: number;
  /** Whether the picture, drawn pointing right, turns to point along its way. */
  aims?: boolean;
  fades?: boolean;
  /** What its arrival sets off. */
  next?: Passing[];
}

export interface MarkLook {
  kind: 'mark';
  at: Place;
  /** None for a refusal. */
  tint?: string;
}

export interface FlyerLook {
  kind: 'flyer';
  at: Place;
  to: Place;
  letter: string;
  value: number;
  order: number;
}

export type Passing = BurstLook | MissileLook | MarkLook | FlyerLook;

/** Those of the commoner looks. */
export const pictures = ['spark', 'smoke', 'shard', 'feather', 'chicken-scared', 'archer-fired', 'rocket'];

const { flight, move, page, quick, stagger } = tokens.motions;

const burst = (at: Place, look: Partial<BurstLook>): Passing => ({ kind: 'burst', at, ...look });
const mark = (at: Place, tint?: string): Passing => ({ kind: 'mark', at, tint });

function send(picture: string, from: Place, to: Place, look: Partial<MissileLook>): Passing {
  return { kind: 'missile', picture, from, to, duration: page, ...look };
}

export function cellLooks(look: CellLook, at: Place): Passing[] {
  switch (look) {
    case CellLook.Refusal:
      return [mark(at)];
    case CellLook.Ignition:
      return [burst(at, { bit: 'spark', reach: 1.3 })];
    case CellLook.Smoke:
      return [burst(at, { core: 'smoke', reach: 2 })];
    case CellLook.Thaw:
      return [burst(at, { bit: 'shard', bits: 5 })];
    case CellLook.Freeze:
      return [mark(at, 'var(--blue)'), burst(at, { core: 'padlock', bit: 'shard', bits: 6, reach: 1.4 })];
    case CellLook.Egg: {
      const next = [burst(at, { core: 'egg-splat', reach: 2 })];
      const duration = quick + at.y * stagger * 2;
      return [
        mark(at, 'var(--amber)'),
        send('egg', { x: at.x, y: -0.3 }, at, { cells: 0.6, duration, next }),
      ];
    }
    case CellLook.Shatter:
      return [burst(at, { bit: 'shard', bits: 12, reach: 1.6 })];
    case CellLook.Fright:
      return [
        burst(at, { bit: 'feather', reach: 1.8 }),
        send('chicken-scared', at, { x: at.x + 2, y: -3 }, { duration: flight * 1.5, fades: true }),
      ];
    case CellLook.Blast:
      return [burst(at, { core: 'blast', coreCells: 5, bit: 'shard', bits: 24, reach: 5 })];
  }
}

/** The tiles fly to `score`. */
export function wordLooks(word: WordEffect, size: number, score: Place): Passing[] {
  const flyers = word.cells.map((cell, order): FlyerLook => ({
    kind: 'flyer',
    at: placeOf(cell, size),
    to: score,
    letter: word.letters[order] ?? '',
    value: word.values[order] ?? 0,
    order,
  }));
  const mean = (axis: keyof Place): number =>
    flyers.reduce((sum, { at }) => sum + at[axis], 0) / flyers.length;
  const bits = Math.min(18, Math.floor(3 + word.points / 12));
  const reach = Math.min(2.6, 1 + word.points / 100);
  return [...flyers, burst({ x: mean('x'), y: mean('y') }, { bit: 'spark', bits, reach })];
}

export function rocketLooks(first: Place, second: Place, size: number): Passing[] {
  const y = size - 0.9;
  const onward = send('rocket', first, second, {
    aims: true,
    next: [burst(second, { core: 'smoke', bit: 'spark' })],
  });
  const next = [burst(first, { bit: 'spark' }), onward];
  return [
    mark(first, 'var(--violet)'),
    mark(second, 'var(--violet)'),
    send(
      'archer-fired',
      { x: 0.2, y },
      { x: 0, y },
      { cells: 1.5, duration: tokens.pauses.glance, fades: true },
    ),
    send('rocket', { x: 0.9, y }, first, { aims: true, duration: move, next }),
  ];
}
