import { wordsOf } from './words.js';

/**
 * Words that customers of any clinic or shop use for one thing. One form stands for those with its
 * stem, so a short or irregular verb needs several.
 */
const GROUPS = `
  preço valor custo custa cobrar taxa tarifa quanto
  grátis gratuito graça cortesia isento
  multa taxa
  parcelar dividir prestação vezes
  desconto promoção promocional cupom voucher oferta
  reembolso estorno restituir ressarcir
  recusado negado rejeitado reprovado
  recibo comprovante
  nf nfe nota
  vencido expirado validade vale
  comprar pedido encomenda
  produto item mercadoria
  entrega envio enviar mandar chegar
  frete envio entrega
  rastrear rastreio acompanhar cadê
  retirar buscar pegar
  devolver devolução desistir arrependimento
  cancelar desmarcar desistir
  alterar mudar trocar modificar corrigir atualizar
  errado incorreto diferente engano
  danificado quebrado avariado estragado defeito
  consertar reparo arrumar manutenção assistência
  esgotado indisponível acabou estoque
  embalagem caixa pacote
  prazo tempo demora quando duração
  horário funcionamento expediente abrir abre abrem abrimos aberto abertura fechar
  endereço localização local onde
  estacionamento estacionar garagem carro
  acessível acessibilidade cadeirante deficiente
  agendar marcar reservar
  horário consulta agendamento
  remarcar reagendar adiar
  atraso atrasado tolerância
  aguardar esperar
  convênio plano
  médico doutor doutora dr dra especialista
  remédio medicamento medicação
  receita prescrição
  encaminhamento requisição solicitação guia
  resultado laudo
  cirurgia operação operar
  urgência emergência plantão
  atestado declaração
  criança infantil filho bebê pediatra menor
  online internet site virtual
  teleconsulta telemedicina online distância remoto
  whatsapp whats zap wpp
  telefone celular fone ligar
  documento rg identidade cnh
  levar trazer traga trouxe apresentar
  senha login acesso
  conta cadastro perfil
  excluir exclusão apagar remover deletar
  privacidade lgpd dados
  reclamar queixa ouvidoria sac
  emprego vaga contratar currículo trabalhar
  limpar limpeza lavar higienizar
`;

export const SYNONYMS: readonly (readonly string[])[] = GROUPS.trim().split('\n').map(wordsOf);
