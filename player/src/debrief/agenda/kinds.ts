import { Bomb, Flag, type LucideIcon, Skull, Swords, TriangleAlert, Trophy, Zap } from 'lucide-preact';
import type { Chapter } from '../types';

export const KIND_ICONS: Record<Chapter['kind'], LucideIcon> = {
  firstContact: Zap,
  engagement: Swords,
  massCasualties: Skull,
  vehicleLoss: Bomb,
  capture: Flag,
  friendlyFire: TriangleAlert,
  outcome: Trophy,
};
