export const IMPORTS = {
  IMPORT_QUEUE_FULL:
    'Files that wait to be imported take at most %{workspaceMb} MB in a workspace, and %{totalMb} MB in all. Try again soon.',
  TOO_MANY_LINES: 'Must have at most %{max:number} lines.',
  TOO_MANY_ROWS: 'Must have at most %{max:number} rows.',
  TOO_MANY_BAD_ROWS: 'Checking stopped at line %{lastLine}, after %{max} bad rows.',
  COLUMN_MISSING: 'No header row has the column %{columns}.',
  COLUMN_REPEATED: 'Two columns both mean "%{column}".',
  ROW_TOO_LONG:
    'A row has at most %{kilobytes} kB. Look for stray separators, or a quote that never closes.',
  ROW_TOO_WIDE:
    'It has more cells than the header. Put quotes around a cell that holds "%{separator}".',
  QUOTE_NEVER_CLOSES: 'A quote opens and never closes.',
  QUOTE_TAKES_IN_ROWS: 'A quote opens here and takes in the rows below it. Close it, or remove it.',
  CELL_TAKES_IN_ROWS:
    'The %{column} spans lines, and seems to take in the rows below it. Remove the quote that opens it, or write it on one line.',
  LETTERS_LOST: 'Some letters were lost. Save the file as "CSV UTF-8".',
  NO_PRODUCT_ROWS: 'There is no product below the header.',
  ROW_IS_A_SUM: 'This is a sum and not a product. Delete the row.',
  ROW_REPEATS_CODE: 'Line %{otherLine} has the same code.',
  ROW_REPEATS_NAME: 'Line %{otherLine} has the same name. Give each of them a code.',
  ROW_REPEATS_PRODUCT: 'Line %{otherLine} updates the same product.',
  AVAILABILITY_UNCLEAR: '"%{cell}" does not say if it is available. Write sim or não.',
  PRICE_MISSING: 'The price is missing.',
  PRICE_INVALID:
    'The price "%{cell}" is not an amount of zero or more reais. Write it as 1.234,56.',
  PRICE_AMBIGUOUS:
    'The price "%{cell}" is ambiguous: its mark may be thousands or decimals. Write it with its centavos, as in 1.234,00.',
  PRICE_THREE_DECIMALS:
    'The price "%{cell}" has three digits after a point, which are not centavos. Write it with two decimals, as in 1.500,00 or 1,50.',
  PRICE_BELOW_CENTAVO:
    'The price "%{cell}" has a fraction of a centavo. Write it with two decimals.',
  PRICE_SPLIT:
    'The price seems to be split in two cells at its comma. Write it in quotes, as "%{reais},%{centavos}" or "%{reais},00".',
  PRICE_TOO_HIGH: 'Must be at most %{amount}.',
  PRODUCT_CODE_SHORTENED:
    'The spreadsheet shortened the code as a number. Format its column as text.',
  PRODUCT_CODE_TAKEN: 'Another product has this code.',
  PRODUCT_NAME_MISSING: 'The name is missing.',
  PRODUCT_NAME_TAKEN: 'Another product has this name. Give each of them a code.',
  PRODUCT_NAME_AMBIGUOUS: 'Several products have this name. Give its code.',
  PRODUCT_NAMESAKE_LACKS_CODE:
    'Another product has this name and no code. Give that one a code first.',
  CATALOG_FULL: 'A catalog has at most %{max:number} products.',
  DOCUMENT_TITLE_TAKEN: 'Another document has this title.',
  DOCUMENT_NEEDS_ONE_SOURCE: 'Give either text or base64.',
  DOCUMENT_EMPTY: 'The document has no text.',
  DOCUMENT_TOO_LONG: 'A document has at most %{max:number} characters of text. Split it.',
  DOCUMENT_TOO_MANY_PASSAGES: 'A document has at most %{max:number} passages. Split it.',
  TOO_MANY_DOCUMENTS: 'A workspace has at most %{max:number} documents.',
  TOO_MANY_PASSAGES: 'A workspace has at most %{max:number} passages.',
  FILE_NOT_BASE64: 'Must be base64, with no "data:" prefix.',
  FILE_NOT_UTF8: 'The file is not UTF-8 text. Save it as UTF-8, or check `format`.',
  FILE_TOO_LARGE: 'A file has at most %{megabytes} MB.',
  FILE_TOO_HEAVY: 'Reading a file may take at most %{seconds} s and %{megabytes} MB. Split it.',
  HTML_NESTED_TOO_DEEPLY: 'The page nests its elements too deeply to be read.',
  PDF_SENT_AS_TEXT: 'Send a PDF in `base64`.',
  PDF_DAMAGED: 'The file is damaged, or is not a PDF: %{detail}',
  PDF_ENCRYPTED: 'The PDF is encrypted with a password. Save a copy without one.',
  PDF_WITHOUT_TEXT: 'The PDF has no text, as happens with a scan. Run it through OCR first.',
  PDF_TOO_MANY_PAGES: 'A PDF has at most %{max:number} pages. Split it.',
} as const;
