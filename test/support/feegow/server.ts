import { addIntegration } from '../actions.js';
import { startService } from '../service.js';
import { appointmentRoutes } from './appointment-routes.js';
import { newClinic } from './clinic.js';
import { directoryRoutes } from './directory-routes.js';
import { patientRoutes } from './patient-routes.js';
import { fault } from './wire.js';

const BASE_PATH = '/v1/api';
const ROUTES = { ...patientRoutes, ...directoryRoutes, ...appointmentRoutes };

/**
 * Feegow on a loopback port, holding `clinic`. The `quirks` are what some clinics have met, or what
 * the manual leaves open: `ignoresFilters`, `ignoresPaging`, `maxPageSize`, `refusesEmptyLists`,
 * `hidesPatientId` and `renumbersOnReschedule`. A function in `overrides`, under a path, answers in
 * its place, and is given the usual route to call.
 */
export async function startFeegow(quirks = {}) {
  const token = 'token-da-clinica';
  const clinic = newClinic();
  const overrides = {};
  const requests = [];

  const { url } = await startService(({ method, url: target, headers, body }) => {
    const { pathname, searchParams } = new URL(target, 'http://127.0.0.1');
    const path = pathname.slice(BASE_PATH.length);
    const params = method === 'GET' ? Object.fromEntries(searchParams) : body;
    requests.push({ method, path, params });

    if (!headers['x-access-token']) return { status: 401, body: 'Unauthorized' };
    if (headers['x-access-token'] !== token) return { status: 403, body: 'Forbidden' };
    if (!pathname.startsWith(BASE_PATH)) return { status: 404, body: '<html>Not Found</html>' };
    const route = ROUTES[`${method} ${path}`];
    if (!route) return fault('');
    if (method === 'POST' && headers['content-type'] !== 'application/json') return fault('Erro');

    const usual = () => route(params, clinic, quirks);
    return overrides[path] ? overrides[path](usual) : usual();
  });

  const baseUrl = url + BASE_PATH;
  return {
    baseUrl,
    token,
    clinic,
    overrides,
    requests,
    /** The bodies of the writes that arrived. */
    writes: () => requests.filter(({ method }) => method === 'POST').map(({ params }) => params),
    /** Adds an integration for this server to a workspace, and gives its id. */
    connect: (team, config = {}) =>
      addIntegration(team, 'FEEGOW', { baseUrl, ...config }, { token }),
  };
}
