import { createTheme, type CSSVariablesResolver } from '@mantine/core';
import { searchLabels } from './option-search.js';
import { PALETTE } from './palette.js';

const FONT = "'Inter Variable', system-ui, sans-serif";

export const theme = createTheme({
  fontFamily: FONT,
  fontSizes: { xs: '0.75rem', sm: '0.875rem', md: '0.9375rem', lg: '1.0625rem', xl: '1.25rem' },
  headings: {
    fontFamily: FONT,
    fontWeight: '600',
    sizes: { h1: { fontSize: '1.375rem' }, h2: { fontSize: '1rem' }, h3: { fontSize: '0.875rem' } },
  },
  primaryColor: 'brand',
  // The first shade on which white text is readable, in every colour that is used filled.
  primaryShade: 8,
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  colors: PALETTE,
  components: {
    Alert: { defaultProps: { variant: 'light' } },
    Autocomplete: { defaultProps: { filter: searchLabels } },
    Badge: {
      defaultProps: {
        variant: 'light',
        radius: 'sm',
        tt: 'none',
        fw: 500,
        fz: 'xs',
        lts: 0,
        px: 7,
      },
    },
    Button: { defaultProps: { fw: 500 } },
    InputWrapper: {
      defaultProps: { inputWrapperOrder: ['label', 'input', 'description', 'error'] },
    },
    Menu: {
      defaultProps: { shadow: 'md', position: 'bottom-end', withInitialFocusPlaceholder: false },
    },
    MultiSelect: { defaultProps: { filter: searchLabels } },
    Select: {
      defaultProps: { allowDeselect: false, checkIconPosition: 'right', filter: searchLabels },
    },
    Table: { defaultProps: { verticalSpacing: 'sm', horizontalSpacing: 'md' } },
    TagsInput: { defaultProps: { filter: searchLabels } },
    Text: { defaultProps: { size: 'sm' } },
    Anchor: { defaultProps: { size: 'sm' } },
    Tooltip: {
      defaultProps: {
        openDelay: 300,
        fz: 'xs',
        events: { hover: true, focus: true, touch: false },
      },
    },
  },
});

/** Mantine's own quiet and error texts fall short of WCAG's contrast. */
export const cssVariables: CSSVariablesResolver = ({ colors }) => ({
  variables: {},
  light: {
    '--mantine-color-text': '#18181b',
    '--mantine-color-dimmed': colors.gray[7],
    '--mantine-color-placeholder': colors.gray[6],
    '--mantine-color-error': colors.red[8],
    // A red menu item takes this shade in both schemes.
    '--mantine-color-red-6': colors.red[8],
    '--crivo-line': colors.gray[2],
    '--crivo-sunken': colors.gray[0],
    '--crivo-hover': colors.gray[1],
    '--crivo-selected': colors.gray[2],
    '--crivo-agent': '#dff5ef',
    '--crivo-team': '#e3edfe',
    '--crivo-withheld': colors.orange[0],
    '--crivo-note': colors.yellow[0],
    '--crivo-note-line': colors.yellow[5],
    '--crivo-note-text': '#6b4e00',
  },
  dark: {
    '--mantine-color-placeholder': colors.dark[2],
    '--mantine-color-error': colors.red[4],
    '--mantine-color-red-6': colors.red[4],
    // Mantine's own is the page's colour, on which grey badges vanish.
    '--mantine-color-gray-light': colors.dark[5],
    '--crivo-line': colors.dark[5],
    '--crivo-sunken': colors.dark[8],
    '--crivo-hover': colors.dark[6],
    '--crivo-selected': colors.dark[5],
    '--crivo-agent': '#12332f',
    '--crivo-team': '#1b2b4b',
    '--crivo-withheld': '#2e2110',
    '--crivo-note': '#2f2a12',
    '--crivo-note-line': '#7a6415',
    '--crivo-note-text': colors.yellow[3],
  },
});
