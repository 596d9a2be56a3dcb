// How a gesture looks when it is partly done. Progress runs from 0 to 1, and 1em is a tile's step.

import { type RuleGesture, RuleGestureKind } from '$generated/views';

const bounded = (share: number): number => Math.max(0, Math.min(1, share));

/** Eases from 0 to 1 over a part of the gesture. */
function during(progress: number, start: number, end: number): number {
  const share = bounded((progress - start) / (end - start));
  return share * share * (3 - 2 * share);
}

function pressure(progress: number): number {
  return during(progress, 0.13, 0.17) - during(progress, 0.83, 0.87);
}

function finger({ kind, from, to }: RuleGesture, progress: number): number {
  return from + (to - from) * during(progress, kind === RuleGestureKind.Slide ? 0.4 : 0.25, 0.75);
}

function columnOf(gesture: RuleGesture, tile: number, progress: number): number {
  const { kind, from, to } = gesture;
  if (kind === RuleGestureKind.Swipe || tile < Math.min(from, to) || tile > Math.max(from, to)) {
    return tile;
  }
  const carried =
    kind === RuleGestureKind.Slide
      ? finger(gesture, progress)
      : from + (to - from) * during(progress, 0.85, 0.93);
  const way = Math.sign(to - from);
  return tile === from ? carried : tile - way * bounded((carried - tile) * way + 1);
}

export function tilePose(gesture: RuleGesture, tile: number, progress: number): Keyframe {
  const carried = gesture.kind === RuleGestureKind.Slide && tile === gesture.from;
  const lift = carried ? pressure(progress) * during(progress, 0.3, 0.35) : 0;
  return { transform: `translateX(${columnOf(gesture, tile, progress)}em) scale(${1 + 0.18 * lift})` };
}

/** Of the selected face, which lies over the plain one. */
export function selectionPose(gesture: RuleGesture, tile: number, progress: number): Keyframe {
  const { kind, from } = gesture;
  const held = kind === RuleGestureKind.Swipe && progress > 0.5 ? 1 : pressure(progress);
  const last = kind === RuleGestureKind.Slide ? from : Math.round(finger(gesture, progress));
  return { opacity: tile >= from && tile <= last ? held : 0 };
}

export function handPose(gesture: RuleGesture, progress: number): Keyframe {
  return {
    transform: `translate(${finger(gesture, progress) + 0.25}em, 0.55em) scale(${1 - 0.12 * pressure(progress)})`,
    opacity: during(progress, 0, 0.1) - during(progress, 0.92, 1),
  };
}
