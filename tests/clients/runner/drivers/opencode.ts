import type { Driver } from './driver';
import { observeByPath, stageSkills, STOCK_SETTINGS } from './xml-listing';

const configFor = (url) => ({
  autoupdate: false,
  share: 'disabled',
  model: 'mock/mock',
  enabled_providers: ['mock'],
  provider: {
    mock: {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: `${url}/v1`, apiKey: 'dummy' },
      models: { mock: {} },
    },
  },
});

export const opencode: Driver = {
  npmPackage: 'opencode-ai',
  binary: `opencode-linux-${process.arch}/bin/opencode`,
  stockSettings: STOCK_SETTINGS,

  stage(testCase, { machine, model }) {
    const options = stageSkills(testCase, machine, {
      npm_config_offline: 'true',
      npm_config_registry: model.url,
      OPENCODE_DISABLE_AUTOUPDATE: 'true',
      OPENCODE_DISABLE_MODELS_FETCH: 'true',
      OPENCODE_DISABLE_DEFAULT_PLUGINS: 'true',
      OPENCODE_DISABLE_LSP_DOWNLOAD: 'true',
    });
    const config = JSON.stringify(configFor(model.url));
    machine.write(options.env.HOME, { '.config/opencode/opencode.json': config });
    return options;
  },

  async observe(testCase, { machine, model }, options) {
    await machine.run(['run', '--title', 'listing', 'hello'], options);
    return observeByPath(testCase, model);
  },
};
