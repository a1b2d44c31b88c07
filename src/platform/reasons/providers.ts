/** What a WhatsApp provider answered to a test, a connection or a send. */
export const PROVIDERS = {
  MODEL_ANSWERED: 'The model %{model} answered.',
  MODEL_DID_NOT_ANSWER: 'The model %{model} did not answer. %{detail} %{advice}',
  NUMBER_CONNECTED: 'Connected to %{provider}. The number is connected to WhatsApp.',
  NUMBER_CONNECTED_AS: 'Connected to WhatsApp as %{number}.',
  MYZAP_SESSION_CONNECTED: 'The MyZap session %{session} is connected to WhatsApp.',
  MYZAP_SESSION_UNKNOWN:
    'MyZap has no such session with this key. If the session is new, save these settings anyway: connecting its channel starts it.',
  MYZAP_VERSION_UNSUPPORTED: 'No MyZap 3 answers at this address. MyZap 2 is not supported.',
  EVOLUTION_WEBHOOK_SET:
    "The instance's webhook now points at Crivo, in place of any other. Nothing is left to do.",
  Z_API_WEBHOOK_SET:
    "All of the instance's webhooks now point to Crivo. Nothing is left to set at Z-API.",
  NUMBER_NOT_READY:
    "The webhook now points at Crivo, but the number is not working. The channel's state says why.",
  MYZAP_WEBHOOK_KEPT:
    "The session was already connected, so it keeps its old webhook addresses. Unless they are this channel's, stop or delete the session in MyZap and connect again. Deleting it unpairs the phone.",
  MYZAP_SESSION_STARTED:
    "The session has started. Scan its QR code in MyZap with the business's phone.",
  MYZAP_SESSION_STARTING:
    "The session is starting. If MyZap shows a QR code, scan it with the business's phone.",
  PROVIDER_UNAVAILABLE: 'The provider is unavailable.',
  PROVIDER_DISCONNECTED: 'The number is not connected to WhatsApp.',
  PROVIDER_RATE_LIMITED: 'The provider is getting too many requests.',
  PROVIDER_NO_ANSWER: 'The provider gave no clear answer.',
  PROVIDER_BLOCKED_ADDRESS: 'The address is private, and CRIVO_ALLOWED_HOSTS does not list it.',
  PROVIDER_CREDENTIALS:
    'The provider refused the credentials, or does not know this number or instance.',
  PROVIDER_ACCOUNT_RESTRICTED: 'The account or the number is restricted.',
  PROVIDER_PAYMENT_REQUIRED:
    "Meta has no working payment method for this WhatsApp Business account. Add or fix one in Meta's billing settings.",
  PROVIDER_UNDELIVERABLE: 'The contact cannot be reached on WhatsApp.',
  PROVIDER_OPTED_OUT: "The contact has stopped this business's offers in WhatsApp.",
  PROVIDER_WINDOW_CLOSED: 'The 24-hour window has closed.',
  PROVIDER_TEMPLATE_REFUSED: 'The template was refused.',
  PROVIDER_FILE_UNAVAILABLE: 'The file could not be fetched.',
  PROVIDER_NO_PUBLIC_URL: 'The provider fetches files by a link, and CRIVO_PUBLIC_URL is not set.',
  PROVIDER_FILE_TOO_LARGE: 'The file is larger than 16 MB.',
  PROVIDER_UNSUPPORTED: 'The provider does not have this feature.',
  PROVIDER_REFUSED: 'The provider refused the request.',
} as const;
