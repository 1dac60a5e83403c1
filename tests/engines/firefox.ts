import { launch } from 'puppeteer-core';
import { findProgram } from '../browser.ts';
import { type Desktop, type Tab, WINDOW } from './engine.ts';

/** Puppeteer turns off updates, safe browsing and reports. These are the other services that Firefox calls by itself. */
const NO_SERVICES = {
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'dom.push.connection.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.unified': false,
};

/** Whatever is left can reach only this proxy. Loopback never goes through one. */
const proxiedBy = (port: number): Record<string, string | number | boolean> => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': port,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': port,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
});

/** Debian's Firefox, over WebDriver BiDi. Playwright sends it commands that only later releases know. */
export async function openFirefox({ env, proxyPort, defer }: Desktop): Promise<Tab> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr'),
    // Without a display it has no WebGL.
    headless: false,
    defaultViewport: WINDOW,
    // A release ignores `services.settings.server` without this.
    env: { ...env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      ...NO_SERVICES,
      ...proxiedBy(proxyPort),
      'ui.prefersReducedMotion': 1,
      'browser.download.folderList': 2,
      'browser.download.dir': env.HOME,
      'browser.download.alwaysOpenPanel': false,
    },
  });
  defer(() => browser.close());
  const page = await browser.newPage();

  return {
    open: async (url) => void (await page.goto(url)),
    evaluate: (run, argument) => page.evaluate(`(${run})(${JSON.stringify(argument)})`) as Promise<never>,
    click: (x, y) => page.mouse.click(x, y),
    async upload(press, file): Promise<void> {
      const [chooser] = await Promise.all([page.waitForFileChooser({ timeout: 0 }), press()]);
      await chooser.accept([file]);
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
  };
}
