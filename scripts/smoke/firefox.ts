import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findProgram, WINDOW, type Engine } from './driver';

const PROGRAMS = ['firefox-esr', 'firefox'];

function offTheNetwork(proxy: string) {
  const [host, port] = proxy.split(':');
  return {
    'network.proxy.type': 1,
    'network.proxy.http': host,
    'network.proxy.http_port': Number(port),
    'network.proxy.ssl': host,
    'network.proxy.ssl_port': Number(port),
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.dns.disabled': true,
    'network.trr.mode': 5,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'app.update.disabledForTesting': true,
    'app.normandy.enabled': false,
    'extensions.update.enabled': false,
    'media.gmp-manager.updateEnabled': false,
    'datareporting.healthreport.uploadEnabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'toolkit.telemetry.enabled': false,
    'dom.push.connection.enabled': false,
  };
}

/** Over WebDriver BiDi. */
export const firefox: Engine = {
  needs: { 'firefox-esr': PROGRAMS },
  build: () => 'dist',

  async launch(proxy) {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findProgram(PROGRAMS),
      defaultViewport: WINDOW,
      extraPrefsFirefox: offTheNetwork(proxy),
    });
    const page = await browser.newPage();
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => faults.push(`console.${message.type()}: ${message.text()}`));

    return {
      version: await browser.version(),
      faults: async () => faults,
      open: async (url) => void (await page.goto(url)),
      evaluate: (work, argument) => page.evaluate(work, argument),
      click: ({ x, y }) => page.mouse.click(x, y),
      type: (text) => page.keyboard.type(text),
      async hold(key, ms) {
        await page.keyboard.down(key);
        await sleep(ms);
        await page.keyboard.up(key);
      },
      screenshot: () => page.screenshot(),
      quit: () => browser.close(),
    };
  },
};
