import { siteUrl } from '../../site/navigation';
import { change } from '../api';

export type SettingName =
  'server' | 'port' | 'tempFolder' | 'archiveFolder' | 'captureInterval' | 'startDelay' | 'autoStart';

export interface Logger {
  started: boolean;
  configFile: string;
  needsRestart: boolean;
  /** `overriddenBy` is empty for a setting that the config file can change. */
  settings: Record<SettingName, { value: string; overriddenBy: string }>;
  relays: { address: string; state: 'stopped' | 'connecting' | 'connected' | 'retrying'; problem: string }[];
  log: { at: string; level: string; text: string }[];
}

export const saveSettings = (values: Record<string, string>) => change('PATCH', siteUrl('api/logger'), values);
export const startLogger = () => change('POST', siteUrl('api/logger/start'));
export const stopLogger = () => change('POST', siteUrl('api/logger/stop'));
