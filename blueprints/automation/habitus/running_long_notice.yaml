blueprint:
  name: "Habitus: tell me when something runs too long"
  description: >-
    Sends one notice when an activity, such as cooking, lasts much longer than usual. It is for
    awareness: Habitus is not a safety device.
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
  - trigger: habitus.activity_running_long
    target:
      entity_id: !input activity

actions:
  - action: notify.send_message
    target:
      entity_id: !input notify
    data:
      # Run by hand, it has no trigger.
      message: >-
        {{ trigger.name | default('Test: ' ~ (state_attr(activity, 'friendly_name') or activity)) }}
        is taking longer than usual.
