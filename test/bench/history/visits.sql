-- What the engine stores of `seeded.visits` visits, 150 a day, back from `seeded.ends_at`. A thousand
-- contacts keep coming back, and a longer history only adds older rows. One visit in four is
-- handed off, one in five books, and one in seven orders.

create function pg_temp.id(kind text, number bigint) returns uuid language sql immutable
  return md5(kind || number)::uuid;

create temp table past as
select number, workspace_id, ends_at - number * interval '576 seconds' as at,
  pg_temp.id('conversation', number % 1000) as conversation_id,
  agent_ids[1 + number % 1000 % cardinality(agent_ids)] as agent_id,
  jsonb_build_object('id', pg_temp.id('member', number % 3), 'name', 'Membro ' || number % 3) as member
from seeded, generate_series(1, visits) as number;

insert into conversation (id, workspace_id, agent_id, mode, status, status_since, takeovers, tags,
  simulates_writes, message_count, channel_id, last_activity_at, created_at)
select conversation_id, workspace_id, agent_id, 'LIVE', 'RESOLVED', at, 0, '[]', false, 0,
  case when number % 5 > 0 then pg_temp.id('channel', number % 2) end, at, at
from past where number <= 1000;

create temp view said as
select past.*, pg_temp.id('message', number * 4 + step) as id, step,
  case when step % 2 = 0 then 'CONTACT' when step = 3 and number % 4 = 0 then 'TEAM' else 'AGENT' end as author,
  at + step * (20 + number % 70) * interval '1 second' as said_at
from past, generate_series(0, 3) as step;

insert into message (id, conversation_id, position, author, sender, text, is_unanswered, created_at)
select id, conversation_id, row_number() over (partition by conversation_id order by said_at), author,
  case when author = 'TEAM' then member end, 'Olá', false, said_at
from said;

insert into usage_record (id, workspace_id, agent_id, conversation_id, purpose, model, input_tokens,
  output_tokens, credits, created_at)
select id, workspace_id, agent_id, conversation_id, 'REPLY', 'model', 900, 100, 1, said_at
from said where author = 'AGENT';

insert into trigger_run (id, conversation_id, turn_id, trigger_name, action, arguments, in_background,
  status, tries, may_have_happened, created_at)
select pg_temp.id('run', number), conversation_id, pg_temp.id('turn', number), 'agendar',
  '{"type": "GOOGLE_CALENDAR", "subtype": "SCHEDULE"}', json_build_object('slot', number), false,
  'SUCCEEDED', 1, false, at
from past where number % 5 = 0;

insert into sales_order (id, workspace_id, agent_id, conversation_id, number, is_test, lines,
  total_centavos, freight_centavos, status, is_expired, lacks_stock, created_at)
select pg_temp.id('order', number), workspace_id, agent_id, conversation_id, number, false, '[]',
  2990, 0, 'PLACED', false, false, at
from past where number % 7 = 0;

insert into conversation_event (id, workspace_id, position, conversation_id, agent_id, mode, type,
  is_for_contact, data, at)
select gen_random_uuid(), workspace_id, row_number() over (order by at), conversation_id, agent_id,
  'LIVE', type, false, data, at
from (
  select workspace_id, conversation_id, agent_id, 'MessageAdded' as type,
    jsonb_build_object('messageId', id) as data, said_at as at
  from said
  union all
  select workspace_id, conversation_id, agent_id, type, data, at + seconds * interval '1 second'
  from past, lateral (values
    (5, 5, 'TriggerRan', jsonb_build_object('runId', pg_temp.id('run', number))),
    (7, 6, 'OrderPlaced', jsonb_build_object('orderId', pg_temp.id('order', number))),
    (4, 50, 'StatusChanged', '{"status": "WAITING_TEAM", "handoff": {"reason": "AGENT_REQUEST"}}'),
    (2, 300, 'StatusChanged', '{"status": "RESOLVED"}')
  ) as other (one_in, seconds, type, data)
  where number % one_in = 0
) as happened;

insert into event_counter (workspace_id, position)
select workspace_id, max(position) from conversation_event group by 1;
