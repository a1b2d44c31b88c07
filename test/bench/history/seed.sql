-- A clinic's past, for the agents in `seeded`. Conversations are numbered backwards from
-- `seeded.ends_at`, and every value is a function of that number, so a longer history only adds
-- older rows. A conversation has five turns, and a year has 1,000,000.

-- From 0 to 1, the same for the same number and salt.
create function pg_temp.draw(number bigint, salt int) returns float8 language sql immutable
  return (hashint8extended(number, salt) & 1048575) / 1048576::float8;

-- Favours the first options, as names and subjects do.
create function pg_temp.pick(options text[], chance float8) returns text language sql immutable
  return options[1 + floor(chance * chance * cardinality(options))];

-- A version 7 UUID, as the product's ids are.
create function pg_temp.id_at(at timestamptz, salt int) returns uuid language sql stable
  return (lpad(to_hex((date_part('epoch', at) * 1000)::bigint), 12, '0')
    || '70008000' || lpad(to_hex(salt), 12, '0'))::uuid;

create temp table talk as
select number, at, workspace_id,
  pg_temp.id_at(at, 1) as id,
  pg_temp.id_at(at, 2) as contact_id,
  agent_ids[width_bucket(pg_temp.draw(number, 1), '{0, 0.7, 0.9, 0.996}'::float8[])] as agent_id,
  case
    when number <= 240 and number % 4 = 0 then 'WAITING_TEAM'
    when number <= 240 and number % 4 = 1 then 'TEAM'
    when pg_temp.draw(number, 2) < 0.3 then 'RESOLVED'
    else 'AGENT'
  end as status,
  case
    when pg_temp.draw(number, 3) < 0.005 then 'reembolso'
    when pg_temp.draw(number, 3) < 0.055 then 'ressonância'
    else pg_temp.pick('{consulta, consulta, consulta, vacina, hemograma, ultrassom, fisioterapia,
      mamografia, endoscopia, tomografia, audiometria, biópsia}', pg_temp.draw(number, 4))
  end as subject
from seeded, generate_series(reviews / 5, 1, -1) as number,
  lateral (select ends_at - number * interval '157 seconds' as at) as start;

insert into contact (id, workspace_id, name, phone, email, created_at)
select contact_id, workspace_id, concat_ws(' ', given, family),
  '+55119' || (10000000 + number::bigint * 7919 * 7919 % 89999999),
  case when number % 3 = 0 then lower(unaccent(given)) || number || '@correio.example' end, at
from talk, lateral (select
  pg_temp.pick('{Maria, José, Ana, João, Antônio, Francisca, Carlos, Paulo, Adriana, Lucas, Juliana,
    Márcia, Pedro, Fernanda, Rafael, Patrícia, Aline, Bruno, Camila, Débora, Eduardo, Gustavo,
    Helena, Igor, Larissa, Otávio, Renata, Sérgio, Tânia, Vítor}', pg_temp.draw(number, 5)) as given,
  pg_temp.pick('{Silva, Santos, Oliveira, Souza, Rodrigues, Ferreira, Alves, Pereira, Lima, Gomes,
    Costa, Ribeiro, Martins, Carvalho, Almeida, Lopes, Araújo, Barbosa, Rocha, Dias, Nunes, Moraes,
    Teixeira, Campos, Freitas, Xavier, Queiroz, Brandão}', pg_temp.draw(number, 6)) as family
) as names;

insert into conversation (id, workspace_id, agent_id, contact_id, mode, status, status_since,
  takeovers, tags, assignee, simulates_writes, message_count, last_activity_at, created_at)
select id, talk.workspace_id, agent_id, contact_id, 'LIVE', status, at, 0,
  case
    when pg_temp.draw(number, 7) < 0.003 then '["Ouvidoria"]'
    when pg_temp.draw(number, 7) < 0.08 then '["Atendimento Humano"]'
    else '[]'
  end::jsonb,
  case when status = 'TEAM' then jsonb_build_object('id', staff_id, 'name', 'Recepção') end,
  false, 10, at + interval '110 seconds', at
from talk, seeded;

insert into conversation_tag (conversation_id, tag, agent_id)
select id, jsonb_array_elements_text(tags), agent_id from conversation;

create temp view exchange as
select talk.id as conversation_id, workspace_id, agent_id, step, sent_at,
  number * 5 + step as serial,
  pg_temp.id_at(sent_at, 3) as turn_id,
  format((array[
    'Olá, bom dia! Queria informações sobre %s.',
    'Quanto custa? Aceitam o meu convênio?',
    'Tem horário para %s na semana que vem?',
    'Pode ser de manhã, por favor.',
    'Combinado, muito obrigada!'])[step], subject) as question,
  format((array[
    'Bom dia! Claro, posso ajudar com %1$s. O que deseja saber?',
    'O valor é R$ %2$s,00, e aceitamos os principais convênios.',
    'Temos horários no dia %3$s, de manhã e à tarde.',
    'Agendado para o dia %3$s, às 9h. O protocolo é %4$s.',
    'Nós que agradecemos. Até breve!'])[step],
    subject, 90 + number % 400, 1 + number % 28, 10000000 + number::bigint * 104729 % 89999999
  ) as reply
from talk, generate_series(1, 5) as step,
  lateral (select at + step * interval '20 seconds' as sent_at) as sent;

insert into turn (id, conversation_id, claims, takeovers, record, created_at)
select turn_id, conversation_id, 1, 0, '{"steps": []}', sent_at from exchange;

insert into message (id, conversation_id, position, author, text, is_unanswered, turn_id, created_at)
select pg_temp.id_at(sent_at, 4 + side), conversation_id, step * 2 - 1 + side, author, text, false,
  turn_id, sent_at
from exchange, lateral (values (0, 'CONTACT', question), (1, 'AGENT', reply)) as said (side, author, text);

insert into screening (id, workspace_id, agent_id, mode, conversation_id, message_id, action,
  agent_version_id, created_at)
select pg_temp.id_at(sent_at, 6), workspace_id, agent_id, 'LIVE', conversation_id,
  pg_temp.id_at(sent_at, 4), case when pg_temp.draw(serial, 8) < 0.02 then 'WARN_AGENT' end,
  (select version_id from agent where agent.id = exchange.agent_id), sent_at
from exchange;

-- One draft in ten fails a check. No draft fails OUTPUT_SENSITIVE_NUMBER, and none is DISCARDED.
insert into review (id, workspace_id, agent_id, mode, conversation_id, draft_id, attempt, draft,
  outcome, failed_kinds, skipped, agent_version_id, evidence, created_at)
select pg_temp.id_at(sent_at, 7), workspace_id, agent_id, 'LIVE', conversation_id, turn_id, 1, reply,
  case
    when chance >= 0.1 then 'PASSED'
    when pg_temp.draw(serial, 10) < 0.005 then 'SENT_TAGGED'
    when pg_temp.draw(serial, 10) < 0.05 then 'HANDED_OFF'
    when pg_temp.draw(serial, 10) < 0.5 then 'RERUN'
    else 'LOGGED'
  end,
  case
    when chance < 0.0005 then '["OUTPUT_OFFENSIVE"]'
    when chance < 0.01 then '["OUTPUT_PHONE"]'
    when chance < 0.03 then '["OUTPUT_UNANSWERED", "OUTPUT_OFF_GOAL"]'
    when chance < 0.1 then '["OUTPUT_UNGROUNDED"]'
    else '[]'
  end::jsonb,
  '[]', (select version_id from agent where agent.id = exchange.agent_id),
  format('{"now": null, "directives": [], "sources": [],
    "conversation": [{"role": "contact", "text": "%s"}]}', question)::json,
  sent_at
from exchange, lateral (select pg_temp.draw(serial, 9) as chance) as drawn;

-- The team has marked nearly all the findings that are more than a week old.
insert into finding (id, workspace_id, agent_id, mode, review_id, agent_version_id, check_id, label,
  kind, action, reason, guidance, source, mark, created_at)
select pg_temp.id_at(created_at, 10 + place::int), review.workspace_id, agent_id, mode, review.id,
  agent_version_id, kind, kind, kind, case when outcome = 'LOGGED' then 'LOG' else 'REJECT_AND_RERUN' end,
  'A resposta afirma algo que não está nas instruções.', 'Diga que vai confirmar com a equipe.',
  'JUDGE',
  case when created_at < ends_at - interval '7 days' and hashtext(review.id::text) % 50 <> 0
    then 'RIGHT' end,
  created_at
from seeded, review, jsonb_array_elements_text(failed_kinds) with ordinality as failed (kind, place)
where failed_kinds <> '[]';

insert into finding (id, workspace_id, agent_id, mode, screening_id, agent_version_id, check_id,
  label, kind, action, reason, source, created_at)
select pg_temp.id_at(created_at, 20), workspace_id, agent_id, mode, id, agent_version_id,
  'INPUT_PERSONAL_DATA', 'Dados pessoais', 'INPUT_PERSONAL_DATA',
  action, 'A mensagem traz um CPF.', 'LOCAL', created_at
from screening where action is not null;
