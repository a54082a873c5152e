blueprint:
  name: "Habitus: one notice when someone gets up at night"
  description: >-
    Sends at most one notice a night when sleeping ends within the night's hours. Running it
    by hand in those hours counts as that night's notice. It is for awareness: Habitus is not a
    medical or safety device.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    activity:
      name: Activity
      description: The activity that stands for sleeping.
      selector:
        entity:
          filter:
            integration: habitus
            domain: binary_sensor
            device_class: running
    notify:
      name: Notify
      description: Where the notice goes.
      selector:
        entity:
          multiple: true
          filter:
            domain: notify
    night_start:
      name: Night starts
      default: "23:00:00"
      selector:
        time:
    night_end:
      name: Night ends
      default: "05:00:00"
      selector:
        time:

variables:
  night_start: !input night_start
  night_end: !input night_end
  # The trigger comes an end delay after the rising.
  rose: "{{ as_timestamp(trigger.end | default(now())) }}"

triggers:
  - trigger: habitus.activity_ended
    target:
      entity_id: !input activity

conditions:
  - alias: Someone ended it, and not a lost sensor or an edit
    condition: template
    value_template: "{{ trigger.reason | default('manual') in ['finished', 'manual'] }}"
  - alias: The first rising of the night
    condition: template
    value_template: >-
      {% set rising = rose | as_datetime | as_local %}
      {% set day = timedelta(days=1) %}
      {% set start = today_at(night_start) + (rising.date() - now().date()) %}
      {% set start = start if start <= rising else start - day %}
      {% set end = today_at(night_end) + (start.date() - now().date()) %}
      {% set end = end if end > start else end + day %}
      {% set told = this.attributes.last_triggered %}
      {{ rising < end and (not told or told < start) }}

actions:
  - action: notify.send_message
    target:
      entity_id: !input notify
    data:
      # Run by hand, it has no trigger.
      message: >-
        {{ '' if trigger.name is defined else 'Test: ' }}Someone got up at
        {{ rose | timestamp_custom('%H:%M') }}.
