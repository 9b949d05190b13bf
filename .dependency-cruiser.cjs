const ZONES = 'intake|extraction|analysis|authorization|execution';

module.exports = {
  forbidden: [
    {
      name: 'zones-stay-apart',
      from: { path: `^backend/(${ZONES})/` },
      to: { path: `^backend/(${ZONES}|cases|http|cli|demo)/`, pathNot: '^backend/$1/' },
    },
    {
      name: 'only-cases-calls-zones',
      from: { pathNot: `^backend/(${ZONES}|cases)/` },
      to: { path: `^backend/(${ZONES})/` },
    },
    {
      name: 'readers-of-mail-reach-nothing',
      from: { path: '^backend/(extraction|analysis)/' },
      to: { path: '^backend/(store|reference|connectors|audit)/', reachable: true },
    },
    {
      name: 'only-execution-writes-to-targets',
      from: { pathNot: '^backend/(execution|connectors)/' },
      to: { path: '^backend/connectors/', pathNot: '/read-[^/]+$' },
    },
    { name: 'gate-is-pure', from: { path: '^backend/gate/' }, to: { pathNot: '^(backend/(gate|values)|shared)/' } },
    { name: 'shared-stands-alone', from: { path: '^shared/' }, to: { path: '^(backend|addin)/' } },
    { name: 'addin-knows-no-backend', from: { path: '^addin/' }, to: { path: '^backend/' } },
    { name: 'backend-knows-no-addin', from: { path: '^backend/' }, to: { path: '^addin/' } },
    { name: 'only-outlook-signs-in', from: { pathNot: '^addin/outlook/' }, to: { path: '@azure/msal' } },
    {
      name: 'no-cycles',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    },
    { name: 'resolvable', from: {}, to: { couldNotResolve: true } },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
