export const CATALOG_MESSAGES: [RegExp, string][] = [
  [/^Another product has this code\.$/, 'Outro produto já tem este código.'],
  [
    /^Another product has this name\. .*/,
    'Outro produto já tem este nome. Dê um código a cada um.',
  ],
  [
    /^Another product has this name and no code\..*/,
    'Outro produto tem este nome e não tem código. Dê um código a ele primeiro.',
  ],
  [/^Several products have this name\..*/, 'Vários produtos têm este nome. Informe o código.'],
  [/^A catalog has at most (\d+),(\d+) products\.$/, 'O catálogo pode ter até $1.$2 produtos.'],
  [/^Must have at most (\d+),(\d+) rows\.$/, 'A planilha pode ter até $1.$2 linhas.'],
  [/^Must have at most (\d+),(\d+) lines\.$/, 'O arquivo pode ter até $1.$2 linhas.'],
  [
    /^A row has at most (\d+) kB\..*/,
    'Uma linha pode ter até $1 kB. Procure separadores a mais, ou aspas que não fecham.',
  ],
  [
    /^Files that wait to be imported .*/,
    'Há arquivos demais esperando a importação. Tente de novo daqui a pouco.',
  ],
  [
    /^No header row has the column .*/,
    'A planilha precisa de um cabeçalho com as colunas Nome e Preço.',
  ],
  [/^There is no product below the header\.$/, 'Não há nenhum produto abaixo do cabeçalho.'],
  [/^Two columns both mean (".*")\.$/, 'Duas colunas querem dizer $1.'],
  [/^The name is missing\.$/, 'Falta o nome.'],
  [/^The price is missing\.$/, 'Falta o preço.'],
  [
    /^The price (".*") is not an amount .*/s,
    'O preço $1 não é um valor em reais. Escreva como 1.234,56.',
  ],
  [
    /^The price (".*") is ambiguous.*/s,
    'O preço $1 é ambíguo. Escreva com os centavos, como 1.234,00.',
  ],
  [
    /^The price (".*") has three digits after a point.*/s,
    'O preço $1 tem três dígitos depois do ponto. Escreva como 1.500,00 ou 1,50.',
  ],
  [
    /^The price (".*") has a fraction of a centavo.*/s,
    'O preço $1 tem fração de centavo. Use duas casas decimais.',
  ],
  [
    /^The price seems to be split in two cells.*/s,
    'A vírgula do preço o dividiu em duas células. Escreva-o entre aspas.',
  ],
  [
    /^(".*") does not say if it is available\..*/s,
    '$1 não diz se está disponível. Escreva sim ou não.',
  ],
  [/^This is a sum and not a product\..*/, 'Isto é um total, não um produto. Apague a linha.'],
  [
    /^The spreadsheet shortened the code .*/,
    'A planilha abreviou o código como número. Formate a coluna como texto.',
  ],
  [/^Some letters were lost\..*/, 'Algumas letras se perderam. Salve o arquivo como “CSV UTF-8”.'],
  [/^Line (\d+) has the same code\.$/, 'A linha $1 tem o mesmo código.'],
  [
    /^Line (\d+) has the same name\..*/,
    'A linha $1 tem o mesmo nome. Dê um código a cada produto.',
  ],
  [/^Line (\d+) updates the same product\.$/, 'A linha $1 atualiza o mesmo produto.'],
  [
    /^(A quote opens|The \w+ spans lines).*/,
    'Há aspas que abrem e não fecham. Feche-as ou apague-as.',
  ],
  [
    /^It has more cells than the header\..* (".*")\.$/,
    'Há mais células que no cabeçalho. Ponha entre aspas a que contém $1.',
  ],
  [
    /^Checking stopped at line (\d+), after (\d+) bad rows\.$/,
    'A conferência parou na linha $1, depois de $2 linhas com erro.',
  ],
];
