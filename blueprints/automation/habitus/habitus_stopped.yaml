blueprint:
  name: "Habitus: tell when it has stopped"
  description: >-
    Habitus cannot report its own failure. This tells you when it has not been running for some
    minutes, as after an update that it did not survive, again every 12 hours, and when it is back.
    It uses nothing of Habitus, so it works without it. It cannot tell while Home Assistant is down.
    Run it by hand to send a test.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    sensor:
      name: Habitus's sensor
      description: Choose No sign of life. If you change its entity ID, choose it here again.
      selector:
        entity:
          filter:
            integration: habitus
            domain: binary_sensor
            device_class: problem
    notify:
      name: Who to tell
      description: Each phone that takes notifications is in this list.
      selector:
        entity:
          multiple: true
          filter:
            domain: notify
    minutes:
      name: After
      default: 10
      selector:
        number:
          min: 2
          max: 120
          unit_of_measurement: min

variables:
  sensor: !input sensor

triggers:
  - trigger: state
    entity_id: !input sensor
  # A sensor that never comes has no change of state.
  - trigger: homeassistant
    event: start
  - trigger: event
    event_type: automation_reloaded

conditions:
  # Unknown is not stopped: Habitus then runs, and tells of its quiet sensors itself.
  - "{{ states[sensor] is none or is_state(sensor, 'unavailable') }}"

mode: single
max_exceeded: silent

actions:
  - if: "{{ trigger.platform is none }}"
    then:
      - variables:
          message: "Test: you will be told here if Habitus stops."
      - &tell
        # One action calls all the entities at once, so one that fails or hangs stops no other.
        action: notify.send_message
        continue_on_error: true
        target:
          entity_id: !input notify
        data:
          title: Habitus
          message: "{{ message }}"
      - stop: That was a test.
  - wait_template: &running "{{ states[sensor] is not none and not is_state(sensor, 'unavailable') }}"
    timeout:
      minutes: !input minutes
  - condition: template
    value_template: "{{ not wait.completed }}"
  - variables:
      message: Habitus has stopped, so nobody is being watched over. Look at Home Assistant.
  - repeat:
      sequence:
        - action: persistent_notification.create
          data:
            title: Habitus
            message: "{{ message }}"
            notification_id: habitus_stopped
        - *tell
        - wait_template: *running
          timeout:
            hours: 12
      until: *running
  - action: persistent_notification.dismiss
    data:
      notification_id: habitus_stopped
  - variables:
      message: Habitus is running again.
  - *tell
