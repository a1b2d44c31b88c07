import { describe, expect, it } from 'vitest';
import { findHtml, stripHtml } from '../../src/detectors/html.js';

describe('HTML in a message', () => {
  it('is found with the span of each tag, comment and script', () => {
    expect(findHtml('<b>oi</b><!-- x --><script>a()</script>')).toEqual([
      { type: 'TAG', start: 0, end: 3, certainty: 'certain' },
      { type: 'TAG', start: 5, end: 9, certainty: 'certain' },
      { type: 'COMMENT', start: 9, end: 19, certainty: 'certain' },
      { type: 'HIDDEN_CONTENT', start: 19, end: 39, certainty: 'certain' },
    ]);
  });

  it.each([
    ['<p>Olá</p><p>tudo bem?</p>', 'Olá\ntudo bem?'],
    ['um<BR/>dois', 'um\ndois'],
    ['pe<b>di</b>do', 'pedido'],
    ['<td>P</td><td>M</td>', 'P M'],
    ['<a href="/x?a>b" title=\'<\'>link</a>', 'link'],
    ['oi <img src=x onerror=alert(1)> tchau', 'oi tchau'],
    ['<style>p { color: red }</style>oi<SCRIPT>if (a<b) c()</script >', 'oi'],
    ['<!DOCTYPE html><!-- nota -->oi', 'oi'],
    ['<pedido>123</pedido>', '123'],
    ['<i>p&atilde;o &amp; caf&#233;&#0;</i>', 'pão & café&#0;'],
    ['<b>a < b</b> <3', 'a < b <3'],
    ['aparece <script> na tela', 'aparece na tela'],
    ['<scr<b>ipt>alert(1)</scr</b>ipt>oi', 'oi'],
  ])('turns %j into %j', (html, text) => {
    expect(stripHtml(html)).toBe(text);
  });

  it.each([
    'a < b',
    'amei <3',
    'Maria <maria@x.com>',
    'x<5 e y>3',
    'a<b e c>d',
    'veja <https://x.com/a?b=1>',
    'Olá <nome>,  tudo &amp; mais\n\n',
  ])('leaves %j as it is', (text) => {
    expect(findHtml(text)).toEqual([]);
    expect(stripHtml(text)).toBe(text);
  });

  it('survives deep nesting', () => {
    expect(stripHtml(`${'<div>'.repeat(13_000)}oi`)).toBe('oi');
  });

  it('leaves no tag behind when each removal completes another', () => {
    expect(findHtml(stripHtml('<'.repeat(50) + 'b>'.repeat(50)))).toEqual([]);
  });
});
