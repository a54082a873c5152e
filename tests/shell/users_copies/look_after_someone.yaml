blueprint:
  name: "Habitus: look after someone"
  description: >-
    Tells you when there has been no sign of life for too long, reminds you until someone
    acknowledges it, and gives the all-clear. It also tells of a night away from home, a door opened
    at night, sensors that have gone quiet, late activities and new trends. Each notice also shows
    in Home Assistant's own notifications. It is for awareness: Habitus is not a medical or safety
    device.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    phones:
      name: Phones to tell
      description: Phones with the Home Assistant app. Their notices have buttons.
      default: []
      selector:
        device:
          multiple: true
          filter:
            integration: mobile_app
    notify:
      name: Others to tell
      description: They acknowledge with Habitus's own button.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: notify
    remind_every:
      name: Remind every
      default: 15
      selector:
        number:
          min: 5
          max: 120
          step: 5
          unit_of_measurement: min
    doors:
      name: Doors that stay shut at night
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: binary_sensor
    night_from:
      name: The night begins
      default: "23:00:00"
      selector:
        time:
    night_to:
      name: The night ends
      default: "06:00:00"
      selector:
        time:
    activities:
      name: Activities
      description: You are told when one of these is overdue or runs long.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            integration: habitus
            domain: binary_sensor
            device_class: running

variables:
  phones: !input phones
  notify: !input notify
  remind_every: !input remind_every
  # These two are found by their attributes, as their IDs depend on the home's language.
  ours: "{{ integration_entities('habitus') | expand | map(attribute='entity_id') | list }}"
  life: "{{ ours | expand | selectattr('attributes.acknowledged', 'defined') | map(attribute='entity_id') | first | default('') }}"
  last: "{{ ours | expand | selectattr('attributes.place', 'defined') | map(attribute='entity_id') | first | default('') }}"
  status: "{{ state_attr(life, 'status') if life else none }}"
  # Run by hand, it has no trigger.
  kind: "{{ trigger.id | default('test') }}"

triggers:
  - trigger: habitus.no_sign_of_life
    id: notice
  - trigger: habitus.out_all_night
    id: notice
  # A reminder depends only on what Habitus has stored, so it goes on after a restart.
  - trigger: time_pattern
    minutes: /5
    id: reminder
  - trigger: habitus.notice_acknowledged
    id: acknowledged
  - trigger: habitus.life_resumed
    id: all_clear
  - trigger: habitus.sensors_quiet
    id: quiet
  - trigger: habitus.trend_found
    id: trend
  - trigger: habitus.activity_overdue
    target:
      entity_id: !input activities
    id: overdue
  - trigger: habitus.activity_running_long
    target:
      entity_id: !input activities
    id: running_long
  - trigger: state
    entity_id: !input doors
    from: "off"
    to: "on"
    id: door
  - trigger: event
    event_type: mobile_app_notification_action
    event_data:
      action: HABITUS_ACKNOWLEDGE
    id: tap
  - trigger: event
    event_type: mobile_app_notification_action
    event_data:
      action: HABITUS_FALSE_ALARM
    id: tap

conditions:
  - or:
      - "{{ kind not in ['reminder', 'door'] }}"
      - and:
          - "{{ kind == 'door' }}"
          - condition: time
            after: !input night_from
            before: !input night_to
      - >-
        {{ kind == 'reminder' and status in ['inactivity', 'out_all_night']
           and not state_attr(life, 'acknowledged')
           and now().timestamp() - as_timestamp(this.attributes.last_triggered, 0)
               > 60 * remind_every - 30 }}

mode: queued

actions:
  - if: "{{ kind == 'tap' }}"
    then:
      - action: habitus.acknowledge
        data:
          false_alarm: "{{ trigger.event.data.action == 'HABITUS_FALSE_ALARM' }}"
      - stop: The acknowledgement has a trigger of its own.
  - variables:
      urgent: "{{ kind in ['notice', 'reminder'] }}"
      last_seen: >-
        {{ ' The last sign was at ' ~ as_timestamp(states(last)) | timestamp_custom('%H:%M on %a %-d %b')
           ~ ': ' ~ state_attr(last, 'place') ~ '.' if last and has_value(last) else '' }}
      message: >-
        {% if urgent %}
          {{- 'Reminder: ' if kind == 'reminder' -}}
          {{- 'Nobody has come home tonight.' if status == 'out_all_night'
              else 'There has been no sign of life for longer than usual.' }} {{ last_seen }}
        {% elif kind == 'acknowledged' %}
          {{ 'Someone says that it was a false alarm.' if trigger.false_alarm
             else 'Someone has acknowledged the notice.' }}
        {% elif kind == 'all_clear' %}
          There is a sign of life again: {{ trigger.place }}, at {{ now().strftime('%H:%M') }}.
        {% elif kind == 'quiet' %}
          These sensors have gone quiet, so check their batteries: {{ trigger.names | join(', ') }}.
        {% elif kind == 'trend' %}
          Something has changed. {{ trigger.text }}
        {% elif kind == 'overdue' %}
          {{ trigger.name }} has not happened in time.
        {% elif kind == 'running_long' %}
          {{ trigger.name }} is taking too long.
        {% elif kind == 'door' %}
          {{ trigger.to_state.name }} was opened at {{ now().strftime('%H:%M') }}.
        {% else %}
          Test: notices from Habitus arrive here.
        {% endif %}
      # A later word on the same matter takes the place of the earlier one.
      tag: >-
        habitus_{{ 'life' if kind in ['notice', 'reminder', 'all_clear'] else kind }}
        {{- '_' ~ trigger.entity_id if kind in ['overdue', 'running_long', 'door'] }}
        {{- '_' ~ trigger.text | md5 if kind == 'trend' }}
      buttons:
        - action: HABITUS_ACKNOWLEDGE
          title: I will see to it
        - action: HABITUS_FALSE_ALARM
          title: False alarm
  - action: persistent_notification.create
    data:
      title: Habitus
      # It is Markdown, and names must stay as they are.
      message: '{{ message | regex_replace("([][*_`<>\\\\])", "\\\\\\1") }}'
      notification_id: "{{ tag }}"
  - repeat:
      for_each: "{{ notify }}"
      sequence:
        - action: notify.send_message
          continue_on_error: true
          target:
            entity_id: "{{ repeat.item }}"
          data:
            message: "{{ message }}"
  - repeat:
      # A phone that has been removed must not keep the others from being told.
      for_each: "{{ phones | map('device_attr', 'name') | select | map('slugify') | list }}"
      sequence:
        - action: notify.mobile_app_{{ repeat.item }}
          continue_on_error: true
          data:
            title: Habitus
            message: "{{ message }}"
            data:
              tag: "{{ tag }}"
              actions: "{{ buttons if urgent else buttons[1:] if kind == 'all_clear' else [] }}"
              # These let it through while a phone dozes, or is set to focus.
              ttl: 0
              priority: high
              push:
                interruption-level: "{{ 'time-sensitive' if urgent or kind == 'door' else 'active' }}"
