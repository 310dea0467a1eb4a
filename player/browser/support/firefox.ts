import { type Browser, firefox } from 'playwright-core';
import { findProgram } from './findProgram';

/** With no names to look up and no proxy to ask, it reaches only the addresses that a test gives it. */
const KEPT_TO_ITSELF = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'dom.push.connection.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

/**
 * A stock Firefox, driven by WebDriver BiDi: the one that `FIREFOX` names, or else the `firefox-esr` on the path.
 * From 1.65 on, Playwright needs `emulation.setMediaFeaturesOverride`, which Firefox 153 ESR lacks.
 */
export function launchFirefox(): Promise<Browser> {
  return firefox.launch({
    channel: 'moz-firefox',
    executablePath: findProgram('firefox-esr', 'FIREFOX'),
    firefoxUserPrefs: KEPT_TO_ITSELF,
  });
}
