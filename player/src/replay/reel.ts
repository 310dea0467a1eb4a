import type { Span } from '../recording/types';
import type { Area } from '../rendering/framing';
import type { Overlay } from '../rendering/overlay';

/** The words under a picture. */
export interface Words {
  title: string;
  text: string;
}

/** A stretch of the recording, as a clip shows it. */
export interface Take extends Span, Words {
  speed: number;
  /** With this, its first moment stands for so long, and nothing is played. */
  standingMs?: number;
  /** Without one, it shows wherever the action is. */
  area?: Area;
  /** A subject's key. */
  selected?: string;
  following?: boolean;
  /** What is drawn besides the mission, given the speed at which it is played in the end. */
  overlays(speed: number): Overlay[];
}

/** Something that can be saved as a clip. */
export interface Reel {
  name: string;
  takes: Take[];
}

/** What a feature offers for a picture or a clip. */
export interface Footage {
  /** For what it has open. */
  words?: Words;
  reels: Reel[];
}
