import { z } from 'zod';

// Z-API documents no lengths or counts, so WhatsApp's own apply.
const filled = (max) => z.string().min(1).max(max);
const seconds = z.number().int().min(1).max(15).optional();
const file = z.string().regex(/^(https?:\/\/|data:[^;]+;base64,)/);
const caption = z.string().max(1024).optional();
const degrees = z.string().regex(/^-?\d+(\.\d+)?$/);
const id = z.string().optional();

function sendOf(fields, toSent) {
  return z.strictObject({ phone: z.string(), delayMessage: seconds, ...fields }).transform(toSent);
}

/** For each path, the body that it takes, read as what reaches the phone. */
export const SENDS = [
  [
    /^\/send-text$/,
    sendOf({ message: filled(4096), delayTyping: seconds, messageId: id }, (body) => ({
      kind: 'text',
      text: body.message,
    })),
  ],
  [
    /^\/send-button-list$/,
    sendOf(
      {
        message: filled(1024),
        buttonList: z.strictObject({
          buttons: z
            .array(z.strictObject({ id, label: filled(20) }))
            .min(1)
            .max(3),
        }),
      },
      ({ message, buttonList }) => ({
        kind: 'buttons',
        text: message,
        options: buttonList.buttons.map(({ label }) => label),
      }),
    ),
  ],
  [
    /^\/send-option-list$/,
    sendOf(
      {
        message: filled(1024),
        optionList: z.strictObject({
          title: filled(24),
          buttonLabel: filled(20),
          options: z
            .array(z.strictObject({ id, title: filled(24), description: z.string().max(72) }))
            .min(1)
            .max(10),
        }),
      },
      ({ message, optionList }) => ({
        kind: 'list',
        text: message,
        options: optionList.options.map(({ title }) => title),
      }),
    ),
  ],
  [
    /^\/send-image$/,
    sendOf({ image: file, caption, messageId: id }, (body) => ({
      kind: 'image',
      url: body.image,
      text: body.caption,
    })),
  ],
  [
    /^\/send-video$/,
    sendOf({ video: file, caption, messageId: id }, (body) => ({
      kind: 'video',
      url: body.video,
      text: body.caption,
    })),
  ],
  [
    /^\/send-audio$/,
    sendOf({ audio: file, delayTyping: seconds }, (body) => ({ kind: 'audio', url: body.audio })),
  ],
  [
    /^\/send-document\/\w+$/,
    sendOf({ document: file, fileName: z.string().optional(), caption, messageId: id }, (body) => ({
      kind: 'document',
      url: body.document,
      fileName: body.fileName,
      text: body.caption,
    })),
  ],
  [
    /^\/send-location$/,
    sendOf(
      {
        title: z.string().min(1),
        address: z.string().min(1),
        latitude: degrees,
        longitude: degrees,
        messageId: id,
      },
      (body) => ({
        kind: 'location',
        name: body.title,
        latitude: Number(body.latitude),
        longitude: Number(body.longitude),
      }),
    ),
  ],
];
