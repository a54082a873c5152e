blueprint:
  name: "Habitus: tell me when something is late"
  description: >-
    Sends one notice when a regular activity, such as the morning tea, has not happened by its
    usual time, or can no longer be monitored. It is for awareness:
    Habitus is not a medical or safety device.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    activity:
      name: Activity
      description: The activity to keep an eye on.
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

variables:
  activity: !input activity

triggers:
  - trigger: habitus.activity_overdue
    target:
      entity_id: !input activity
  - trigger: habitus.activity_unmonitored
    target:
      entity_id: !input activity

mode: queued

actions:
  - action: notify.send_message
    target:
      entity_id: !input notify
    data:
      # Run by hand, it has no trigger.
      message: >-
        {% set lost = namespace(names=[]) %}
        {% for entity in trigger.entities | default([]) %}
          {% set lost.names = lost.names + [states[entity].name | default(entity)] %}
        {% endfor %}
        {{ trigger.name | default('Test: ' ~ (state_attr(activity, 'friendly_name') or activity)) }}
        {{ {
          'objects_unavailable': 'can no longer be monitored: no signal from '
            ~ lost.names | join(', '),
          'training_failed': 'can no longer be monitored: Habitus cannot learn its routine',
          'storage_unreadable': 'may not be monitored: Habitus cannot read part of its history',
        }.get(trigger.reason | default(''), 'has not happened by its usual time') }}.
